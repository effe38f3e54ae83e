rules-form-download = Télécharger les règles
rules-form-upload = Importer des règles
rules-form-file = Règles { $game }
rules-form-discard = Annuler les changements
rules-form-discard-question = Abandonner tes modifications des règles ?
rules-form-save = Enregistrer
rules-form-bad-file = Ce fichier est inutilisable
rules-form-sent-saved = Règles maison enregistrées
rules-form-unsaved = Tes changements ne sont pas enregistrés
rules-form-between-rounds = Les règles s’enregistrent entre deux manches
rules-form-saving = Enregistrement…
rules-form-out-of-range = Gardé sur cet appareil en attendant le réseau
rules-form-faulty = Corrige d’abord ceci dans « Modifier les règles »
rules-form-effects-title = Avant d’enregistrer
rules-form-save-anyway = Enregistrer quand même
rules-form-overtaken-note = Les règles ont aussi été modifiées sur un autre appareil
rules-form-overtaken = Les règles ont été modifiées sur un autre appareil
rules-form-overtaken-text = Tes changements peuvent s’ajouter aux siens. Si vous avez modifié le même réglage, le tien l’emporte.
rules-form-keep-both = Ajouter mes changements
rules-form-keep-theirs = Abandonner les miens
rules-form-replace-title = Remplacer tes changements ?
rules-form-replace-text = Ils ne sont pas enregistrés, et le fichier prendra leur place.
rules-form-replace = Utiliser le fichier

rules-form-before-printing = Avant d’imprimer
rules-form-before-starting = Avant de lancer
rules-form-print-anyway = Imprimer quand même
rules-form-ready = Les règles sont enregistrées
rules-form-caution-unsaved = Tes changements de règles ne sont pas enregistrés, et ne comptent donc pas encore.
rules-form-caution-deck =
    Le paquet est trop petit : { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    } pour { $players ->
        [one] { $players } joueur
       *[other] { $players } joueurs
    } par équipe. { $cardless ->
        [yes] Certains enfants n’auraient pas de grade.
       *[no] Si tu en ajoutes, pense à les imprimer.
    }
rules-form-caution-spare =
    Avec une prison, une carte par joueur suffit, et le paquet en a { $cards } pour { $players ->
        [one] { $players } joueur
       *[other] { $players } joueurs
    } par équipe.
rules-form-caution-spare-needed =
    { $card_kind ->
        [card]
            { $card_gender ->
                [masculine] { rules-form-caution-spare } Il faut distribuer tous les { $card_plural }, sinon on ne pourra jamais tous les attraper.
                [feminine] { rules-form-caution-spare } Il faut distribuer toutes les { $card_plural }, sinon on ne pourra jamais toutes les attraper.
               *[unknown] { rules-form-caution-spare } Il faut distribuer toutes les cartes { $card }, sinon on ne pourra jamais toutes les attraper.
            }
       *[other] { rules-form-caution-spare } Il faut distribuer toutes les cartes { $card }, sinon on ne pourra jamais toutes les attraper.
    }
rules-form-caution-late =
    { $count ->
        [one] La carte { $cards } n’entre
       *[other] Les cartes { $cards } n’entrent
    } jamais en jeu, car la partie s’arrête à la manche { $round }.
rules-form-release-in = Mettre en jeu à la manche { $round }

rules-form-sent-with-cards = On joue avec des cartes
rules-form-sent-cardless = On joue sans cartes
rules-form-language = Langue
rules-form-sent-language = Langue modifiée
rules-form-cardless = Jouer sans cartes
rules-form-evening = La soirée
rules-form-name = Nom de ces règles
rules-form-tie = Quand deux cartes sont égales
rules-form-tie-both-lose = Les deux perdent
rules-form-tie-walk-away = Match nul
rules-form-tie-referee-decides = L’arbitre décide
rules-form-rounds = Manches
rules-form-minutes = Minutes par manche
rules-form-winner = L’équipe gagnante est celle qui a
rules-form-winner-points = Le plus de points
rules-form-winner-rounds = Gagné le plus de manches
rules-form-dealing = Qui choisit la carte d’un joueur ?
rules-form-dealing-chosen = Le chef la choisit
rules-form-dealing-random = On la tire au sort
rules-form-on-loss = Le perdant d’un duel
rules-form-on-loss-new-card = Change de carte
rules-form-on-loss-jail = Va en prison
rules-form-jail-note = Les prisonniers gardent leur carte, et comptent pour l’autre équipe jusqu’à leur libération.
rules-form-flag-ends = Un drapeau met fin à la manche
rules-form-flags = Drapeaux par équipe
rules-form-symbol = Ou un emoji à la place de l’image
rules-form-lives = Vies données avec cette carte
rules-form-lives-note = Chacun garde sa carte et sort quand il n’a plus de vies. Appuie sur l’image d’une carte pour changer ses vies.
rules-form-on-loss-life = Donne une vie
rules-form-swaps = Les joueurs peuvent échanger leur carte au camp
rules-form-flag = Il y a un drapeau à trouver
rules-form-flag-points = Points du drapeau
rules-form-flag-carried = Il faut ramener le drapeau au camp
rules-form-flag-wins = Le drapeau fait gagner la manche

rules-form-deck = Le paquet
rules-form-players = Joueurs par équipe
rules-form-fit = Prévoir le bon nombre de cartes
rules-form-column-more = Plus
rules-form-column-name = Nom
rules-form-column-points = Points
rules-form-column-count = Qté
rules-form-add-card = Ajouter une carte
rules-form-deck-size =
    { $count ->
        [one] { $count } carte par équipe, { $total } en tout
       *[other] { $count } cartes par équipe, { $total } en tout
    }
rules-form-card-more = Détails de la carte { $card }
rules-form-card-name =
    { $named ->
        [yes] Nom de la carte { $card }
       *[no] Nom de cette carte
    }
rules-form-card-points =
    { $named ->
        [yes] Points de la carte { $card }
       *[no] Points de cette carte
    }
rules-form-card-count =
    { $named ->
        [yes] Quantité de la carte { $card }
       *[no] Quantité de cette carte
    }
rules-form-card-late =
    Surprise : { $minutes ->
        [one] dernière minute
       *[other] { $minutes } dernières minutes
    } { $count ->
        [one] de la manche { $rounds }
       *[other] des manches { $rounds }
    }
rules-form-card-left-out = Retirée : trop peu de joueurs
rules-form-new-card = Carte { $number }

rules-form-insignia = Symbole
rules-form-strength = Force en duel
rules-form-capture = Si elle est prise
rules-form-capture-nothing = On continue
rules-form-capture-ends-round = La manche s’arrête
rules-form-capture-wins-round = L’adversaire gagne la manche
rules-form-capture-needs = Combien faut-il en prendre
rules-form-capture-needs-one = Une seule
rules-form-capture-needs-all = Toutes
rules-form-late-rounds = Manches où c’est une carte surprise
rules-form-late-rounds-none = Aucune
rules-form-late-minutes = Minutes restantes à son entrée en jeu
rules-form-moves = Au sol, elle bouge
rules-form-moves-step = D’une case
rules-form-moves-line = En ligne
rules-form-moves-none = Jamais
rules-form-place = Place dans le paquet
rules-form-place-first = En premier
rules-form-place-after =
    { $card_kind ->
        [card] Après { $card_definite }
       *[other] Après { $card }
    }
rules-form-frees = Libère les prisonniers
rules-form-can-tag = Peut attaquer
rules-form-required = Toujours en jeu, jamais échangée
rules-form-remove = Retirer
rules-form-done = Terminé
rules-form-insignia-crown = couronne
rules-form-insignia-stars = étoiles
rules-form-insignia-star = étoile
rules-form-insignia-three-chevrons = trois chevrons
rules-form-insignia-two-chevrons = deux chevrons
rules-form-insignia-chevron = chevron
rules-form-insignia-shield = bouclier
rules-form-insignia-binoculars = jumelles
rules-form-insignia-mask = masque
rules-form-insignia-cutters = pince
rules-form-insignia-bomb = bombe
rules-form-insignia-atom = atome
rules-form-insignia-blast = explosion
rules-form-insignia-flag = drapeau

rules-form-result-wins = bat
rules-form-exception-wins =
    { $card } bat { $all ->
        [yes] toute autre carte
       *[no] { $against }
    }{ $tagging ->
        [yes] , seulement en attaque
       *[no] {""}
    }
rules-form-result-walk-away = fait match nul avec
rules-form-exception-walk-away =
    { $card } fait match nul avec { $all ->
        [yes] toute autre carte
       *[no] { $against }
    }{ $tagging ->
        [yes] , seulement en attaque
       *[no] {""}
    }
rules-form-result-both-lose = perd en même temps que
rules-form-exception-both-lose =
    { $card } perd en même temps que { $all ->
        [yes] toute autre carte
       *[no] { $against }
    }{ $tagging ->
        [yes] , seulement en attaque
       *[no] {""}
    }
rules-form-exceptions = Exceptions
rules-form-exceptions-note = Si deux exceptions s’appliquent à un duel, celle du haut l’emporte. Si aucune ne s’applique, la carte la plus forte gagne.
rules-form-add-exception = Ajouter une exception
rules-form-exception = Exception
rules-form-exception-card = Cette carte
rules-form-exception-result = Fait ceci
rules-form-exception-against = Face à celles-ci, ou à toutes les autres si aucune n’est choisie :
rules-form-exception-tagging = Seulement en attaque
rules-form-exception-raise = Monter

rules-form-grid = Qui bat qui
rules-form-grid-axes = Celui qui touche est à gauche, celui qui est touché en haut
rules-form-key-tagger-wins = celui de gauche gagne
rules-form-key-tagged-wins = celui du haut gagne
rules-form-key-both-lose = les deux perdent
rules-form-key-walk-away = personne ne perd
rules-form-key-referee-decides = un arbitre décide
rules-form-key-cannot-tag = ne peut pas lancer de duel
