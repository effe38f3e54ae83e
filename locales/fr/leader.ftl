leader-tab-round = Manche
leader-tab-teams = Équipes
leader-tab-rules = Règles
leader-tab-helpers = Animateurs
leader-to-screen = Piloter le grand écran
leader-to-screen-note = Affiche des diapos, et choisis ce que la salle peut voir.
leader-to-score = Voir le détail du score
leader-to-score-note = Consulte les manches et les saisies, ou donne un bonus ou une pénalité.
leader-cover = Voir le score et les saisies
leader-cover-note = On y voit des cartes secrètes : ne projette pas cette page.

leader-whistle-end = Siffle 1 fois · { $reason }
leader-whistle-start-soon = Siffle le départ dans { $time }
leader-whistle-release = Siffle 3 fois · { $cards }
leader-whistle-start = Siffle 1 fois · Partez !
leader-whistle-release-soon = Siffle 3 fois dans { $time } · { $card }
leader-whistle-end-soon = Siffle la fin dans { $time }

leader-game-over = Partie finie
leader-review =
    { $count ->
        [one] { $count } question attend ta décision
       *[other] { $count } questions attendent ta décision
    }
leader-ready-to-reveal = Le vainqueur est encore secret
leader-after-rounds =
    { $count ->
        [one] Après { $count } manche
       *[other] Après { $count } manches
    }
leader-paused = Pause
leader-until-start = Avant le départ
leader-flag-worth = Un drapeau vaut { points-amount }
leader-flag-wins =
    { $carried ->
        [yes] Ramener le drapeau fait gagner
       *[no] Le drapeau fait gagner la manche
    }
leader-card-released = La carte { $card } est en jeu
leader-card-due = La carte { $card } arrive à { $time } de la fin
leader-card-from-start = La carte { $card } est en jeu dès le début
leader-check-done = Fait
leader-check-to-do = À faire
leader-games-won =
    { $count ->
        [one] { $count } partie gagnée
       *[other] { $count } parties gagnées
    }
leader-pieces-lost =
    { $count ->
        [one] { $count } pièce perdue
       *[other] { $count } pièces perdues
    }
leader-score-hidden = Le score est masqué
leader-rounds-won =
    { $count ->
        [one] { $count } manche gagnée
       *[other] { $count } manches gagnées
    }
leader-points-this-round =
    { $estimate ->
        [yes] { $points } cette manche (estimation)
       *[no] { $points } cette manche
    }
leader-uncounted =
    { $count ->
        [one] La manche { $rounds } n’a pas été comptée
       *[other] Les manches { $rounds } n’ont pas été comptées
    }
leader-prisoners =
    { $count ->
        [one] détient { $count } prisonnier
       *[other] détient { $count } prisonniers
    }
leader-flag-claimed =
    { $carried ->
        [yes]
            { $team_kind ->
                [colour] L’équipe { $team_adjective } dit avoir ramené le drapeau
               *[other] L’équipe { $team } dit avoir ramené le drapeau
            }
       *[no]
            { $team_kind ->
                [colour] L’équipe { $team_adjective } dit avoir le drapeau
               *[other] L’équipe { $team } dit avoir le drapeau
            }
    }

leader-awaiting = On attend des nouvelles de : { $roles }
leader-phones-away = Hors ligne : { $roles }
leader-phones-here = Les téléphones inscrits sont connectés
leader-phones-checking = On vérifie quels téléphones sont connectés…
leader-phones-holding =
    { $count ->
        [one] On attend encore { $count } saisie de : { $roles }
       *[other] On attend encore { $count } saisies de : { $roles }
    }
leader-this-phone-away = Tu es hors ligne. Continue, mais ne recharge pas cette page. Ce que tu fais ici est gardé, et sera envoyé plus tard.
leader-as-last-heard = Ce n’est peut-être plus à jour
leader-maybe-not-ready = Tout le monde est prêt ?
leader-maybe-not-ready-text = Ce sont les dernières nouvelles reçues par ton téléphone. Cela a pu changer depuis.

leader-interrupted-date = Le serveur a redémarré avec une date antérieure.
leader-interrupted-gap = Le serveur est resté éteint ou en veille pendant { $time }.
leader-interrupted-countdown = Le compte à rebours a été annulé.
leader-interrupted-paused = La manche est en pause là où elle en était. Reprends-la, règle le chrono ou termine-la.
leader-interrupted-harmless = Le chrono a continué, et rien n’est perdu.
leader-sent-notice-read = Message lu

leader-sent-present =
    { $present ->
        [yes] { $player } est là
       *[no] { $player } n’est pas encore là
    }
leader-count-heads = Faire un pointage
leader-roll-call-complete = Au complet : { $present }
leader-roll-call-progress = Présents : { $present }/{ $expected }
leader-sent-roll-call-closed = Appel terminé
leader-sent-head-count = Pointage en cours
leader-head-count-close = Terminer
leader-all-here = Cocher les { $count }
leader-sent-all-here =
    { $team_kind ->
        [colour] L’équipe { $team_adjective } est au complet
       *[other] L’équipe { $team } est au complet
    }
leader-roll-call = Appel
leader-roll-call-close = Terminer l’appel
leader-roll-call-missing = Pas encore cochés : { $players }.
leader-roll-call-nobody = Personne n’a encore été coché. Tout le monde est-il bien rentré ?
leader-roll-call-anyway = Terminer l’appel quand même

leader-sent-countdown =
    { $minutes ->
        [one] Manche { $round } dans { $minutes } minute
       *[other] Manche { $round } dans { $minutes } minutes
    }
leader-sent-started = Manche { $round } lancée
leader-not-ready = Tout le monde n’est pas prêt
leader-start-anyway = Lancer quand même
leader-wait = Attendre
leader-start = Lancer la manche { $round }
leader-start-countdown = Lancer le compte à rebours
leader-start-later = Compte à rebours
leader-countdown-title = Lancer après un compte à rebours
leader-countdown-text = Ça laisse aux équipes le temps de cacher leur drapeau. Les téléphones déjà connectés lanceront la manche tout seuls.
leader-countdown-choice =
    { $minutes ->
        [one] Dans { $minutes } min
       *[other] Dans { $minutes } min
    }
leader-start-now = Lancer maintenant
leader-cancel-start = Annuler le départ
leader-sent-start-cancelled = Compte à rebours annulé
leader-change-round = Modifier la manche
leader-call-in = Arrêter et rappeler tout le monde
leader-sent-called-in = Tout le monde est rappelé
leader-change-clock = Régler le chrono
leader-pause = Pause
leader-sent-paused = En pause
leader-resume = Reprendre
leader-sent-resumed = Reprise
leader-end-round = Finir la manche
leader-end-round-title = Finir la manche { $round } maintenant ?
leader-end-round-text = Les saisies encore dans les téléphones des animateurs compteront à leur arrivée.
leader-end-round-flag = Si une équipe a pris un drapeau, tu l’indiqueras avec son compte.
leader-sent-ended = Manche finie
leader-add-round = Ajouter une manche
leader-add-round-title = Jouer une manche de plus ?
leader-add-round-text = La partie reprend, et le vainqueur peut changer. Tu peux revenir en arrière jusqu’au départ.
leader-add-round-late = La manche { $round } n’a pas de cartes surprises, sauf si tu en choisis dans « Modifier la manche ».
leader-add-round-confirm = Ajouter la manche { $round }
leader-drop-round = Ne pas jouer la manche { $round }
leader-drop-round-title = Terminer sans la manche { $round } ?
leader-sent-round-added = Manche ajoutée
leader-finish-early = Finir plus tôt
leader-finish-title = Terminer la partie ici ?
leader-finish-text = Les manches déjà jouées désignent le vainqueur.
leader-finish-kept =
    { $count ->
        [one] Il y a déjà { $count } saisie pour cette manche. Elle ne comptera pas si tu termines.
       *[other] Il y a déjà { $count } saisies pour cette manche. Elles ne compteront pas si tu termines.
    }
leader-finish-adjusted = Les bonus et pénalités de cette manche passent à la manche { $round }.
leader-finish = Terminer
leader-finish-hiding = Terminer et garder le suspense pour le final
leader-sent-finished = Partie terminée
leader-show-finale = Lancer le final

leader-floor-start = Lancer la partie
leader-sent-floor-started = Partie lancée
leader-floor-place = Placer une équipe
leader-floor-move = Jouer pour une équipe
leader-floor-take-back = Annuler le dernier coup
leader-sent-taken-back = Coup annulé
leader-floor-draw = Déclarer match nul
leader-floor-draw-title = Finir sur un match nul ?
leader-sent-draw = Match nul déclaré
leader-floor-armies = Dévoiler les armées
leader-floor-armies-title = Dévoiler les deux armées ?
leader-floor-armies-text = Ensuite, plus rien ne peut être annulé.
leader-floor-armies-confirm = Dévoiler
leader-sent-armies-shown = Armées dévoilées
leader-floor-again = Rejouer
leader-sent-new-game = Nouvelle partie

leader-plan-late-card =
    { $minutes ->
        [one] { $card } à { $minutes } minute de la fin
       *[other] { $card } à { $minutes } minutes de la fin
    }
leader-sent-plan = Manche { $round } modifiée
leader-sent-clock = Chrono réglé sur { $time }
leader-clock-ends-round = Cela met fin à la manche
leader-clock-releases =
    { $cards_kind ->
        [card] Cela met en jeu { $cards_definite }
       *[other] Cela met en jeu : { $cards }
    }
leader-clock-releases-text = Une carte surprise reste ensuite en jeu jusqu’à la fin de la manche.
leader-clock-set = Régler le chrono
leader-clock-nudge = { $change } min
leader-plan-minutes = Minutes
leader-plan-flag = Points du drapeau
leader-plan-last = C’est la dernière manche
leader-clock-title = Régler le chrono
leader-clock-minutes = Minutes restantes
leader-clock-seconds = Secondes

leader-count-not-accepted =
    { $team_kind ->
        [colour] Le décompte de l’équipe { $team_adjective } n’a pas été accepté.
       *[other] Le décompte de l’équipe { $team } n’a pas été accepté.
    }
leader-count-missing =
    { $jail ->
        [yes]
            { $team_kind ->
                [colour] Les prisonniers faits par l’équipe { $team_adjective } n’ont pas été comptés, donc son score est une estimation.
               *[other] Les prisonniers faits par l’équipe { $team } n’ont pas été comptés, donc son score est une estimation.
            }
       *[no]
            { $team_kind ->
                [colour] Les cartes prises par l’équipe { $team_adjective } n’ont pas été comptées, donc son score est une estimation.
               *[other] Les cartes prises par l’équipe { $team } n’ont pas été comptées, donc son score est une estimation.
            }
    }
leader-review-open =
    { $count ->
        [one] { $count } question attend encore ta décision.
       *[other] { $count } questions attendent encore ta décision.
    }
leader-confirm-outright =
    { $team_kind ->
        [colour] L’équipe { $team_adjective } gagne la manche, quels que soient les points.
       *[other] L’équipe { $team } gagne la manche, quels que soient les points.
    }
leader-confirm =
    { $how ->
        [estimate] Valider comme estimation
        [anyway] Valider quand même
       *[plain] Valider
    }
leader-confirm-hiding =
    { $how ->
        [estimate] Valider comme estimation, et garder le suspense pour le final
        [anyway] Valider quand même, et garder le suspense pour le final
       *[plain] Valider, et garder le suspense pour le final
    }
leader-sent-confirmed = Manche { $round } validée
leader-confirm-changed = Le score vient de changer
leader-confirm-title = Valider la manche { $round } ?
leader-confirm-text = Tu pourras encore recompter une manche après l’avoir validée.
leader-confirm-not-yet = Pas encore
leader-reopen-undoes = Le drapeau ou la prise qui y a mis fin ne compte plus.
leader-reopen-counts = Il faudra recompter les cartes.
leader-reopen-runs = Le chrono repart de là où il s’est arrêté.
leader-reopen-waits = La manche reste en pause jusqu’à ce que tu remettes du temps au chrono.
leader-sent-reopened = Manche { $round } rouverte
leader-reopen-title = Rouvrir la manche { $round } ?
leader-reopen = Rouvrir la manche
leader-count-check =
    { $team_kind ->
        [colour] Vérifier le décompte des { $team_plural }
       *[other] Vérifier le décompte pour { $team }
    }
leader-count-accept =
    { $team_kind ->
        [colour] Accepter le décompte des { $team_plural } : { haul-summary }
       *[other] Accepter le décompte pour { $team } : { haul-summary }
    }
leader-count-accept-hidden =
    { $team_kind ->
        [colour] Accepter le décompte des { $team_plural }
       *[other] Accepter le décompte pour { $team }
    }
leader-count =
    { $team_kind ->
        [colour] Compter pour les { $team_plural }
       *[other] Compter pour { $team }
    }
leader-confirm-round = Valider la manche { $round }
leader-skip-count = Ne pas compter
leader-skip-count-title = Continuer sans compter ?
leader-device-unsent =
    { $count ->
        [one] { $role } ({ $device }) avait encore { $count } saisie à envoyer.
       *[other] { $role } ({ $device }) avait encore { $count } saisies à envoyer.
    }
leader-device-silent = { $role } ({ $device }) : pas de nouvelles depuis le coup de sifflet.

leader-task-late-card =
    { $card_kind ->
        [card] Expliquer { $card_definite }
       *[other] Expliquer la carte { $card }
    }
leader-task-reveal = Dévoiler le résultat de la manche { $round }
leader-task-reveal-note = Le grand écran le dévoile carte par carte.
leader-task-report = Imprimer le bilan
leader-task-report-field = Il contient le graphique, les manches et tout ce que les animateurs ont noté.
leader-task-report-floor = Il indique qui a gagné chaque partie.
leader-task-results = Enregistrer les résultats
leader-task-results-note = Tu obtiens un tableau pour Excel.
leader-task-export = Exporter la partie
leader-task-export-note = Tu obtiens un fichier que tout serveur Human Stratego peut ouvrir.
leader-task-erase = Effacer les noms
leader-task-erase-note = Les scores sont conservés.
leader-task-erase-done = Ils ont été effacés.
leader-erase-title = Effacer les noms ?
leader-erase-text = Les noms des joueurs et des appareils, les motifs des corrections et tes consignes du briefing disparaissent pour de bon de ce serveur, de ses sauvegardes et de chaque téléphone qui se connecte. Les scores et les noms de la partie et des équipes restent. Les fichiers que tu as enregistrés ne changent pas.
leader-erase-others = Pour rejouer avec ces joueurs, crée d’abord la nouvelle partie. Elle garde sa propre copie des noms, jusqu’à ce que tu les y effaces.
leader-erase = Effacer
leader-sent-erased = Noms effacés

leader-keep-link = Garde ton lien
leader-keep-link-text = C’est ton seul moyen de revenir si ce téléphone s’éteint ou oublie la partie. Quiconque l’a peut la mener : ne l’envoie qu’à toi et à un autre animateur.
leader-own-link = Ton lien vers cette partie
leader-own-link-note = Garde-le en lieu sûr.
leader-send-link = Me l’envoyer
leader-copy-link = Copier le lien
leader-link-copied = Copié
leader-link-kept = J’ai gardé mon lien
leader-expires = Sans modification, cette partie sera supprimée le { $date }, noms compris.
