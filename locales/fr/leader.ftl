leader-tab-round = Manche
leader-tab-teams = Équipes
leader-tab-rules = Règles
leader-tab-helpers = Aides
leader-tab-screen = Écran
leader-tab-score = Score
leader-tab-field = Rôles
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
        [one] { $count } chose à vérifier
       *[other] { $count } choses à vérifier
    }
leader-ready-to-reveal = Prêt à dévoiler
leader-after-rounds =
    { $count ->
        [one] Après { $count } manche
       *[other] Après { $count } manches
    }
leader-paused = Pause
leader-until-start = Avant le départ
leader-flag-worth = Drapeau : { points-amount }
leader-flag-wins =
    { $carried ->
        [yes] Ramener le drapeau fait gagner
       *[no] Le drapeau fait gagner la manche
    }
leader-card-released = { $card } en jeu
leader-card-due = { $card } à { $time } de la fin
leader-card-from-start = { $card } dès le début
leader-check-done = Fait
leader-check-to-do = À faire
leader-sent-flag-checked = { $team } : drapeau vérifié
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
leader-score-hidden = Score masqué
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
leader-check-flag = Drapeau vérifié
leader-flag-claimed =
    { $carried ->
        [yes] L’équipe { $team } dit avoir ramené le drapeau
       *[no] L’équipe { $team } dit avoir le drapeau
    }

leader-awaiting = On attend : { $roles }
leader-phones-away = Hors réseau : { $roles }
leader-phones-here = Tous les téléphones captent
leader-phones-checking = On vérifie quels téléphones captent…
leader-phones-holding =
    { $count ->
        [one] On attend encore { $count } saisie de : { $roles }
       *[other] On attend encore { $count } saisies de : { $roles }
    }
leader-this-phone-away = Tu es hors réseau. Continue : ce que tu fais ici sera envoyé plus tard.
leader-as-last-heard = A pu changer depuis
leader-maybe-not-ready = Tout le monde est prêt ?
leader-maybe-not-ready-text = Ce sont les dernières nouvelles. Cela a pu changer depuis.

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
leader-count-heads = Pointage
leader-roll-call-complete = Au complet : { $present }
leader-roll-call-progress = Présents : { $present }/{ $expected }
leader-sent-roll-call-closed = Appel terminé
leader-sent-head-count = Pointage en cours
leader-head-count-close = Terminé
leader-all-here = Cocher les { $count }
leader-sent-all-here = { $team } : au complet
leader-roll-call = Appel
leader-roll-call-close = Terminer l’appel
leader-roll-call-missing = Pas encore à l’appel : { $players }.
leader-roll-call-nobody = Personne n’a encore été coché. Tout le monde est-il bien rentré ?
leader-roll-call-anyway = Continuer et fermer la liste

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
leader-start-later = Lancer dans…
leader-countdown-title = Lancer après un compte à rebours
leader-countdown-text = Ça laisse le temps de cacher les drapeaux. Les téléphones qui captent maintenant démarreront tout seuls.
leader-countdown-choice =
    { $minutes ->
        [one] Dans { $minutes } min
       *[other] Dans { $minutes } min
    }
leader-start-now = Lancer
leader-cancel-start = Annuler le départ
leader-sent-start-cancelled = Départ annulé
leader-change-round = Modifier la manche
leader-call-in = Rassembler
leader-sent-called-in = Rassemblement lancé
leader-change-clock = Chrono
leader-pause = Pause
leader-sent-paused = En pause
leader-resume = Reprendre
leader-sent-resumed = Reprise
leader-end-round = Finir la manche
leader-end-round-title = Finir la manche { $round } maintenant ?
leader-end-round-text = Les saisies encore dans les téléphones des animateurs compteront à leur arrivée.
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
leader-floor-take-back = Annuler le coup
leader-sent-taken-back = Coup annulé
leader-floor-draw = Match nul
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
leader-clock-releases = Cela met en jeu : { $cards }
leader-clock-releases-text = Une carte mise en jeu y reste toute la manche.
leader-clock-set = Régler le chrono
leader-clock-nudge = { $change } min
leader-plan-minutes = Minutes
leader-plan-flag = Points du drapeau
leader-plan-last = C’est la dernière manche
leader-clock-title = Régler le chrono
leader-clock-minutes = Minutes restantes
leader-clock-seconds = Secondes

leader-count-not-accepted = Le décompte de l’équipe { $team } n’a pas été accepté.
leader-count-missing =
    { $jail ->
        [yes] Les prisonniers faits par { $team } n’ont pas été comptés : ce score est une estimation.
       *[no] Les cartes prises par { $team } n’ont pas été comptées : ce score est une estimation.
    }
leader-review-open =
    { $count ->
        [one] Il reste { $count } chose à vérifier.
       *[other] Il reste { $count } choses à vérifier.
    }
leader-confirm-score = { $red } { $red_points }, { $blue } { $blue_points }.
leader-confirm-outright = L’équipe { $team } gagne la manche d’office.
leader-confirm =
    { $how ->
        [estimate] Valider comme estimation
        [anyway] Valider quand même
       *[plain] Valider
    }
leader-confirm-hiding =
    { $how ->
        [estimate] Valider comme estimation, et garder le vainqueur pour la finale
        [anyway] Valider quand même, et garder le vainqueur pour la finale
       *[plain] Valider, et garder le vainqueur pour la finale
    }
leader-sent-confirmed = Manche { $round } validée
leader-confirm-changed = Le score vient de changer
leader-confirm-title = Valider la manche { $round } ?
leader-confirm-text = Tu pourras encore recompter une manche après l’avoir validée.
leader-confirm-not-yet = Pas encore
leader-reopen-undoes = Le drapeau ou la prise qui y a mis fin ne compte plus.
leader-reopen-counts = Il faudra recompter les cartes.
leader-reopen-runs = Le chrono repart de là où il s’est arrêté.
leader-reopen-waits = Elle reste en pause, le temps que tu ajoutes des minutes.
leader-sent-reopened = Manche { $round } rouverte
leader-reopen-title = Rouvrir la manche { $round } ?
leader-reopen = Rouvrir
leader-count-check = Vérifier pour { $team }
leader-count-accept = Accepter le décompte de { $team } : { haul-summary }
leader-count-accept-hidden = Accepter le décompte de { $team }
leader-count = Compter pour { $team }
leader-confirm-round = Valider la manche { $round }
leader-skip-count = Ne pas compter
leader-skip-count-title = Continuer sans compter ?
leader-device-unsent =
    { $count ->
        [one] { $role } ({ $device }) avait encore { $count } saisie à envoyer.
       *[other] { $role } ({ $device }) avait encore { $count } saisies à envoyer.
    }
leader-device-silent = { $role } ({ $device }) : pas de nouvelles depuis le coup de sifflet.

leader-task-names = Ajouter les noms
leader-task-names-note = Colle une liste pour des équipes équilibrées. Facultatif.
leader-task-helpers = Inviter les aides
leader-task-helpers-note = Chefs d’équipe, arbitres et projecteur.
leader-task-kit = Imprimer le kit
leader-task-kit-field = Cartes, règles, codes d’accès et feuille de score.
leader-task-kit-floor = Pièces, règles et plan de traçage.
leader-task-briefing = Expliquer le jeu
leader-task-briefing-note = Des diapos et un quiz sur le grand écran.
leader-task-late-card = Expliquer la carte { $card }
leader-task-late-card-note = Elle arrive dans cette manche. Affiche sa diapo.
leader-task-reveal = Dévoiler la manche
leader-task-reveal-earlier = Dévoiler la manche { $round }
leader-task-reveal-note = Pas à pas, sur le grand écran.
leader-task-report = Imprimer le bilan
leader-task-report-field = Le graphique, les manches et toutes les saisies.
leader-task-report-floor = Qui a gagné chaque partie.
leader-task-results = Enregistrer les résultats
leader-task-results-note = Un tableau pour Excel.
leader-task-export = Exporter la partie
leader-task-export-note = Un fichier que tout serveur Human Stratego peut ouvrir.
leader-task-erase = Effacer les noms
leader-task-erase-note = Les scores restent.
leader-task-erase-done = Ils ont été effacés.
leader-erase-title = Effacer les noms ?
leader-erase-text = Les noms des joueurs et des appareils, les motifs des corrections et tes consignes du briefing disparaissent pour de bon de ce serveur, de ses sauvegardes et de chaque téléphone qui se connecte. Les scores et les noms de la partie et des équipes restent. Les fichiers que tu as enregistrés ne changent pas.
leader-erase-others = Pour rejouer avec ces joueurs, crée d’abord la nouvelle partie. Elle garde sa propre copie des noms, jusqu’à ce que tu les y effaces.
leader-erase = Effacer
leader-sent-erased = Noms effacés

leader-keep-link = Garde ton lien
leader-keep-link-text = C’est ton seul moyen de revenir si ce téléphone s’éteint ou oublie la partie. Quiconque l’a peut la mener : ne l’envoie qu’à toi et à un autre animateur.
leader-own-link = Ton lien vers cette partie
leader-own-link-note = Garde-le en lieu sûr.
leader-send-link = Me l’envoyer
leader-copy-link = Copier le lien
leader-link-copied = Copié
leader-link-kept = Je l’ai gardé
leader-expires = Sans modification, cette partie sera supprimée le { $date }, noms compris.
