base-captain = Chef
base-title = Camp
base-ways = Comment gérer le camp
base-by-name =
    { $jail ->
        [yes] Équipe
       *[no] Par nom
    }
base-by-pile =
    { $jail ->
        [yes] Prison
       *[no] La pile
    }
base-more = Plus
base-more-title = Options du camp
base-pool = Cartes restantes
base-watch-screen = Regarde le grand écran
base-thanks = Merci, chef !

base-deal-all = Distribuer à tous
base-dealt =
    { $players ->
        [one] Distribué à { $players } joueur
       *[other] Distribué à { $players } joueurs
    }
base-ready = Drapeau vérifié
base-ready-sent = Drapeau caché et vérifié
base-count =
    { $jail ->
        [yes] Compter les prisonniers
       *[no] Compter les cartes prises
    }
base-stop-tracking = Finir la manche sans les noms
base-stop-tracking-sent =
    { $jail ->
        [yes] Manche sans les noms
       *[no] Manche avec la pile
    }
base-track-again = Reprendre les noms
base-track-again-sent = Retour aux noms : vérifie chaque carte
base-claim-flag =
    { $carried ->
        [yes] On a ramené leur drapeau
       *[no] On a leur drapeau
    }
base-claim-flag-sent =
    { $carried ->
        [yes] On a ramené leur drapeau
       *[no] On a leur drapeau
    }
base-own-captured = On a perdu notre { $card }
base-own-captured-any = On a perdu une carte décisive
base-get-word = Préviens le meneur
base-get-word-reason = Ce téléphone ne sait pas qui avait la carte { $card }, et ne peut donc pas terminer la manche. Envoie quelqu’un au meneur ou à un arbitre.

base-pick-first = Attribuer : { $cards }
base-pick-first-many = Attribuer les cartes spéciales
base-pick-done = Arrêter de choisir
base-move = Réattribuer : { $card }
base-move-cancel = Laisser à { $player }
base-moved = { $card } passe à { $player }

base-take-over = Remplacer un autre téléphone
base-take-needs-connection = Il faut une connexion pour reprendre le camp
base-take-back = Récupérer le camp
base-take-question = Reprendre ce camp ?
base-take-warning = À faire quand l’autre téléphone ne sert plus. Ce qu’il enverra ensuite ira au marqueur, sans être compté.
base-take-confirm = Reprendre
base-take-sent = Reprise du camp

base-hint-taken-over = Un autre téléphone a repris ce camp.
base-hint-taken-over-away = Il faut une connexion pour récupérer ce camp.
base-hint-roll-call = Coche chaque joueur qui arrive.
base-hint-head-count = Coche chaque joueur présent, ou tous d’un coup.
base-hint-count-heads = Compte ton équipe et préviens le meneur.
base-hint-word-flag =
    { $carried ->
        [yes] Préviens le meneur : vous avez ramené leur drapeau.
       *[no] Préviens le meneur : vous avez leur drapeau.
    }
base-hint-word-lost =
    { $jail ->
        [yes] Préviens le meneur : votre { $card } est en prison.
       *[no] Préviens le meneur : vous avez perdu votre { $card }.
    }
base-hint-word-taken = Préviens le meneur : vous avez leur { $card }.
base-hint-word-all-lost =
    { $jail ->
        [yes] Préviens le meneur : toutes vos cartes { $card } sont en prison.
       *[no] Préviens le meneur : vous avez perdu toutes vos cartes { $card }.
    }
base-hint-word-all-taken = Préviens le meneur : vous avez toutes leurs cartes { $card }.
base-hint-word-maybe-all-taken = Si vous tenez toutes leurs cartes { $card }, préviens le meneur.
base-hint-word-maybe-all-lost = Si toutes vos cartes { $card } sont en prison, préviens le meneur.
base-hint-pick = Qui sera { $card } ? Choisis un nom.
base-hint-by-rank = Liste par grade. Distribue dans cet ordre.
base-hint-bag = Chacun pioche. Choisis son nom, puis la carte tirée.
base-hint-deal = Distribue à tous, ou choisis un nom.
base-hint-finished =
    { $cardless ->
        [yes] La partie est finie.
       *[no] La partie est finie. Ramasse les cartes.
    }
base-hint-count-sent = Tu as compté. Il reste à le faire valider.
base-rounds-won-unit =
    { $count ->
        [one] Manche gagnée
       *[other] Manches gagnées
    }
base-hint-count-refused = Décompte refusé. Demande pourquoi au marqueur.
base-hint-count-settled = Le décompte est accepté.
base-hint-pile-set-up = Distribue les cartes. Rien à noter pour l’instant.
base-hint-pile = Note chaque carte prise qu’on te remet.
base-hint-untracked = Ces cartes ont pu changer. Le décompte tranchera.
base-hint-counting =
    { $cardless ->
        [yes] Les touches de l’arbitre font le score.
       *[no] Qui d’autre revient sans carte ? Choisis son nom.
    }
base-hint-no-names =
    { $jail ->
        [yes] Pas encore de noms. La prison s’en passe.
       *[no] Pas encore de noms. La pile s’en passe.
    }
base-hint-required = Quelqu’un doit avoir la carte { $card }.
base-hint-running =
    { $cardless ->
        [yes] Un retour ? Choisis le nom, puis un grade.
       *[no] Un retour ? Choisis le nom, puis une carte.
    }
base-hint-only-pile-scores = Note chaque carte prise. Elles seules font ton score en direct.
base-hint-set-up =
    { $cardless ->
        [yes] Appuie sur chaque nom pour lui montrer son grade.
       *[no] Appuie sur un nom pour changer sa carte.
    }

base-no-card =
    { $cardless ->
        [yes] Sans grade
       *[no] Sans carte
    }
base-sitting-out = Au repos
base-at-base = Au camp
base-gone-home = Pas là
base-no-strong-card = Pas encore de carte forte
base-no-strong-card-key = N’a pas encore eu de carte forte
base-add-latecomer = Ajouter un retardataire
base-latecomer-name = Nom
base-latecomer-save = Ajouter à l’équipe
base-latecomer-sent = { $player } rejoint l’équipe

base-head-count = Pointage : { $present } sur { $expected }
base-roll-call = Appel : { $present } sur { $expected }
base-all-here =
    { $players ->
        [one] Cocher { $players } joueur
       *[other] Cocher les { $players }
    }
base-all-here-sent =
    { $players ->
        [one] { $players } joueur pointé
       *[other] Les { $players } sont pointés
    }
base-present = Est là
base-absent = Pas encore là
base-presence-sent =
    { $present ->
        [yes] { $player } est là
       *[no] { $player } n’est pas encore là
    }

base-holds = Carte : { $card }
base-choose-new = Avait : { $card }. Choisis sa nouvelle carte.
base-holds-nothing =
    { $cardless ->
        [yes] N’a pas de grade
       *[no] N’a pas de carte
    }
base-seen-lost = Un arbitre a vu perdre la carte { $card }
base-mode-lost =
    { $jail ->
        [yes] En prison
       *[no] Perdue
    }
base-mode-swap = Échanger
base-card-left = { $card }, encore { $left }
base-card-locked = { $card }, pas encore en jeu
base-draw = Tirer un grade
base-which-drawn = Appuie sur la carte tirée.
base-never-swapped = La carte { $card } reste en jeu et ne s’échange jamais.
base-was-captured = Carte { $card } prise
base-came-in-without =
    { $cardless ->
        [yes] Revient sans grade
       *[no] Revient sans carte
    }
base-lost-only =
    { $cardless ->
        [yes] Perdu, pas de nouveau grade
       *[no] Perdue, pas de nouvelle carte
    }
base-gets = { $card } pour { $player }
base-swaps = { $card } pour { $player }, en échange
base-loses = { $card } : carte perdue par { $player }
base-loses-and-gets = { $card } pour { $player }, qui a perdu sa carte { $lost }
base-undo-opening = Annuler une carte donnée avant le départ ?
base-undo-required = Retirer la carte { $card } du jeu ?
base-undo-to-nothing = Ce sera comme si { $player } n’avait jamais eu la carte { $card }. Personne ne marque de points.
base-undo-to-card = { $player } retrouve sa carte { $before }, comme si la carte { $card } n’avait jamais été donnée.
base-undo-confirm = Oui, annuler
base-change-undone = Annulé : dernier changement pour { $player }
base-captured-question =
    { $jail ->
        [yes] Votre { $card } est en prison ?
       *[no] La carte { $card } a été prise ?
    }
base-captured-scores = L’autre équipe marque les points.
base-captured-confirm =
    { $jail ->
        [yes] Oui, en prison
       *[no] Oui, prise
    }
base-none-left = Plus de carte { $card }
base-none-left-reason = D’après les saisies, elles sont toutes distribuées ou perdues.
base-none-left-confirm = Je l’ai en main
base-pool-empty = Plus rien à distribuer
base-pool-empty-result = { $player } attend la fin de la manche.
base-show-rank = Lui montrer son grade
base-shown-title = Pour { $player } seulement
base-shown-close = Compris

base-pile-size =
    { $cards ->
        [one] { $cards } carte sur la pile
       *[other] { $cards } cartes sur la pile
    }
base-pile-card =
    { $jail ->
        [yes] { $card }, { $copies } en prison
       *[no] { $card }, { $copies } sur la pile
    }
base-hand-in-question =
    { $jail ->
        [yes] Vous avez attrapé leur { $card } ?
       *[no] Vous avez pris leur { $card } ?
    }
base-hand-in-last-question = C’est leur dernière carte { $card } ?
base-hand-in-maybe-last-question = Une autre carte { $card } arrive en prison ?
base-may-end-round = Si toutes les cartes { $card } sont alors en prison, la manche se termine. Ton téléphone est hors réseau et a pu manquer une libération.
base-hand-in-add-prisoner = Oui, ajouter le prisonnier
base-hand-in =
    { $jail ->
        [yes] Un prisonnier arrive
       *[no] On me remet une carte
    }
base-hand-in-title =
    { $jail ->
        [yes] Qui arrive en prison ?
       *[no] On te remet quelle carte ?
    }
base-hand-in-sent =
    { $jail ->
        [yes] { $card } en prison
       *[no] { $card } sur la pile
    }

base-jail-size =
    { $prisoners ->
        [0] Ta prison est vide
        [one] { $prisoners } prisonnier dans ta prison
       *[other] { $prisoners } prisonniers dans ta prison
    }
base-free-all = Tous libérés
base-freed-all-sent = Tous les prisonniers libérés
base-free-one = Un libéré
base-free-one-title = Qui a été libéré ?
base-freed-one-sent = { $card } sort de prison
base-hint-jail = Note chaque prisonnier qui arrive.
base-hint-jail-set-up = Après le départ, note ici chaque prisonnier.
base-hint-jail-counting = Garde tes prisonniers groupés jusqu’au décompte.
base-hint-jail-names = Un des tiens est en prison ? Choisis son nom.
base-in-jail = En prison
base-holds-in-jail = En prison, avec la carte { $card }
base-until-freed = Retour en jeu dès que les gardiens ou un arbitre notent la libération.
base-goes-to-jail = Est en prison
base-back-in-jail = De retour en prison après sa libération
base-jailed-sent = { $player } est en prison
