base-captain = Chef
base-title = Camp
base-ways = Comment gérer le camp
base-by-name =
    { $jail ->
        [yes] Notre équipe
       *[no] Suivre les joueurs
    }
base-by-pile =
    { $jail ->
        [yes] Notre prison
       *[no] Juste compter
    }
base-more = Plus
base-more-title = Options du camp
base-undo-last = Annuler son dernier changement
base-undo-earlier = Annuler une saisie précédente
base-pool = Cartes à distribuer
base-watch-screen = Regarde le grand écran
base-thanks = Merci, chef !
base-score-so-far = Le score jusqu’ici

base-deal-all = Distribuer à tous
base-dealt =
    { $players ->
        [one] { $players } joueur servi
       *[other] { $players } joueurs servis
    }
base-ready = J’ai vérifié le drapeau
base-ready-sent = Drapeau caché et vérifié
base-count =
    { $jail ->
        [yes] Compter les prisonniers
       *[no] Compter les cartes prises
    }
base-change-count = Modifier mon décompte
base-stop-tracking = Ne plus suivre les joueurs cette manche
base-stop-tracking-sent =
    { $jail ->
        [yes] On ne suit plus les joueurs cette manche
       *[no] On compte juste les cartes cette manche
    }
base-track-again = Suivre à nouveau les joueurs
base-track-again-sent = Tu suis maintenant chaque joueur
base-claim-flag =
    { $carried ->
        [yes] On a ramené un drapeau
       *[no] On a pris un drapeau
    }
base-claim-flag-sent =
    { $carried ->
        [yes] On a ramené un drapeau
       *[no] On a pris un drapeau
    }
base-own-captured = On a perdu notre { $card }
base-own-captured-any = On a perdu une carte décisive
base-get-word = Préviens le meneur
base-get-word-reason =
    { $card_kind ->
        [card] Ce téléphone ne sait pas qui avait { $card_definite }, et ne peut donc pas terminer la manche. Envoie quelqu’un prévenir le meneur ou un arbitre.
       *[other] Ce téléphone ne sait pas qui avait la carte { $card }, et ne peut donc pas terminer la manche. Envoie quelqu’un prévenir le meneur ou un arbitre.
    }

base-pick-first =
    { $cards_kind ->
        [card] Attribuer { $cards_definite }
       *[other] Attribuer : { $cards }
    }
base-pick-first-many = Attribuer les cartes spéciales
base-pick-done = Arrêter de choisir
base-move =
    { $card_kind ->
        [card] Réattribuer { $card_definite }
       *[other] Réattribuer : { $card }
    }
base-move-cancel = Laisser à { $player }
base-moved =
    { $card_kind ->
        [card] { $player } reçoit { $card_definite }
       *[other] { $player } reçoit la carte { $card }
    }

base-take-over = Remplacer un autre téléphone
base-take-needs-connection = Il faut une connexion pour reprendre le camp
base-take-back = Récupérer le camp
base-take-question = Reprendre ce camp ?
base-take-warning = Fais-le quand l’autre téléphone ne sert plus. Ce qu’il enverra ensuite ne comptera que si le meneur est d’accord.
base-take-confirm = Reprendre
base-take-sent = Reprise du camp

base-hint-taken-over = Un autre téléphone a repris ce camp.
base-hint-taken-over-away = Il faut une connexion pour récupérer ce camp.
base-hint-roll-call = Coche chaque joueur qui arrive.
base-hint-head-count = Coche chaque joueur présent, ou tous d’un coup.
base-hint-count-heads = Compte ton équipe et préviens le meneur.
base-hint-word-flag = Sans coup de sifflet, envoie un enfant prévenir le meneur.
base-hint-word-flag-away = Envoie un enfant parler du drapeau au meneur.
base-hint-word-lost =
    { $jail ->
        [yes] Préviens le meneur : votre { $card } est en prison.
       *[no] Préviens le meneur : vous avez perdu votre { $card }.
    }
base-hint-word-taken = Préviens le meneur : vous avez leur { $card }.
base-hint-word-all-lost =
    { $jail ->
        [yes]
            { $card_kind ->
                [card]
                    { $card_gender ->
                        [masculine] Préviens le meneur : tous vos { $card_plural } sont en prison.
                        [feminine] Préviens le meneur : toutes vos { $card_plural } sont en prison.
                       *[unknown] Préviens le meneur : toutes vos cartes { $card } sont en prison.
                    }
               *[other] Préviens le meneur : toutes vos cartes { $card } sont en prison.
            }
       *[no]
            { $card_kind ->
                [card]
                    { $card_gender ->
                        [masculine] Préviens le meneur : vous avez perdu tous vos { $card_plural }.
                        [feminine] Préviens le meneur : vous avez perdu toutes vos { $card_plural }.
                       *[unknown] Préviens le meneur : vous avez perdu toutes vos cartes { $card }.
                    }
               *[other] Préviens le meneur : vous avez perdu toutes vos cartes { $card }.
            }
    }
base-hint-word-all-taken =
    { $card_kind ->
        [card]
            { $card_gender ->
                [masculine] Préviens le meneur : vous avez tous leurs { $card_plural }.
                [feminine] Préviens le meneur : vous avez toutes leurs { $card_plural }.
               *[unknown] Préviens le meneur : vous avez toutes leurs cartes { $card }.
            }
       *[other] Préviens le meneur : vous avez toutes leurs cartes { $card }.
    }
base-hint-word-maybe-all-taken =
    { $card_kind ->
        [card]
            { $card_gender ->
                [masculine] Si vous tenez tous leurs { $card_plural }, préviens le meneur.
                [feminine] Si vous tenez toutes leurs { $card_plural }, préviens le meneur.
               *[unknown] Si vous tenez toutes leurs cartes { $card }, préviens le meneur.
            }
       *[other] Si vous tenez toutes leurs cartes { $card }, préviens le meneur.
    }
base-hint-word-maybe-all-lost =
    { $card_kind ->
        [card]
            { $card_gender ->
                [masculine] Si tous vos { $card_plural } sont en prison, préviens le meneur.
                [feminine] Si toutes vos { $card_plural } sont en prison, préviens le meneur.
               *[unknown] Si toutes vos cartes { $card } sont en prison, préviens le meneur.
            }
       *[other] Si toutes vos cartes { $card } sont en prison, préviens le meneur.
    }
base-hint-pick =
    { $card_kind ->
        [card] Qui reçoit { $card_definite } ? Appuie sur un nom.
       *[other] Qui reçoit la carte { $card } ? Appuie sur un nom.
    }
base-hint-pick-another = Il reste une carte { $card }. Qui la reçoit ?
base-hint-by-rank = Les noms sont classés par grade. Distribue les cartes dans cet ordre.
base-hint-bag = Chacun pioche. Appuie sur son nom, puis sur la carte tirée.
base-hint-deal = Distribue à tous, ou appuie sur un nom pour choisir.
base-hint-finished =
    { $cardless ->
        [yes] La partie est finie.
       *[no] La partie est finie. Ramasse les cartes.
    }
base-hint-count-sent = Ton décompte est envoyé. Le meneur doit encore l’accepter.
base-rounds-won-unit =
    { $count ->
        [one] Manche gagnée
       *[other] Manches gagnées
    }
base-hint-count-refused = Ton décompte n’a pas été accepté. Demande pourquoi au meneur.
base-hint-count-settled = Les cartes de ton équipe ont été comptées.
base-hint-pile-set-up = Donne une carte à chaque enfant.
base-hint-pile = Quand un enfant te rapporte une carte prise, note-la ici.
base-hint-counting = La manche est finie. Compte les cartes prises et envoie ton décompte.
base-hint-nothing-to-count = Le score vient des touches notées par l’arbitre.
base-hint-ready = Quand chaque enfant a une carte, attends le coup de sifflet.
base-hint-untracked = Ces cartes ont pu changer. Le décompte tranchera.
base-hint-no-names =
    { $jail ->
        [yes] Il n’y a pas encore de noms, mais la prison fonctionne sans.
       *[no] Il n’y a pas encore de noms, mais tu peux juste compter les cartes.
    }
base-hint-required =
    { $card_kind ->
        [card] Quelqu’un doit avoir { $card_definite }.
       *[other] Quelqu’un doit avoir la carte { $card }.
    }
base-hint-running =
    { $cardless ->
        [yes] Quand un enfant revient, choisis son nom puis son nouveau grade.
       *[no] Quand un enfant revient, choisis son nom puis sa nouvelle carte.
    }
base-hint-only-pile-scores = Note chaque carte que ton équipe prend. Seules celles-ci comptent dans le score provisoire.
base-hint-set-up =
    { $cardless ->
        [yes] Appuie sur le nom de chaque enfant pour lui montrer son grade.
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

base-holds =
    { $card_kind ->
        [card] A { $card_definite } en main
       *[other] A la carte { $card } en main
    }
lives-holds =
    { $lives ->
        [0] A la carte { $card }, et plus aucune vie pour cette manche.
        [one] A la carte { $card }, et encore { $lives } vie.
       *[other] A la carte { $card }, et encore { $lives } vies.
    }
lives-none = Plus de vies
base-choose-new =
    { $card_kind ->
        [card] Avait { $card_definite }. Choisis sa nouvelle carte.
       *[other] Avait la carte { $card }. Choisis sa nouvelle carte.
    }
base-holds-nothing =
    { $cardless ->
        [yes] N’a pas de grade
       *[no] N’a pas de carte
    }
base-seen-lost =
    { $card_kind ->
        [card] Selon un arbitre, ce joueur a perdu { $card_definite }
       *[other] Selon un arbitre, ce joueur a perdu la carte { $card }
    }
base-mode-lost =
    { $jail ->
        [yes] En prison
       *[no] A perdu
    }
base-mode-swap = Échanger
base-card-left = { $card }, encore { $left }
base-card-locked = { $card }, pas encore en jeu
base-draw = Tirer un grade
base-which-drawn = Appuie sur la carte tirée.
base-never-swapped =
    { $card_kind ->
        [card] On garde toujours { $card_definite } en jeu, sans échange possible.
       *[other] La carte { $card } reste en jeu et ne s’échange jamais.
    }
base-was-captured =
    { $card_kind ->
        [card] On lui a pris { $card_definite }
       *[other] On lui a pris la carte { $card }
    }
base-came-in-without =
    { $cardless ->
        [yes] Revient sans grade
       *[no] Revient sans carte
    }
base-lost-only =
    { $cardless ->
        [yes] A perdu, sans nouveau grade
       *[no] A perdu, sans nouvelle carte
    }
base-gets = { $card } pour { $player }
base-swaps = { $card } pour { $player }, en échange
base-loses = { $card } : carte perdue par { $player }
base-loses-and-gets =
    { $lost_kind ->
        [card] { $card } pour { $player }, qui a perdu { $lost_definite }
       *[other] { $card } pour { $player }, qui a perdu sa carte { $lost }
    }
base-undo-opening = Annuler une carte donnée avant le départ ?
base-undo-required =
    { $card_kind ->
        [card] Retirer { $card_definite } du jeu ?
       *[other] Retirer la carte { $card } du jeu ?
    }
base-undo-to-nothing =
    { $card_kind ->
        [card] Ce sera comme si { $player } n’avait jamais eu { $card_definite }. Personne ne marque de points.
       *[other] Ce sera comme si { $player } n’avait jamais eu la carte { $card }. Personne ne marque de points.
    }
base-undo-to-card =
    { $card_kind ->
        [card] { $player } retrouve sa carte { $before }, comme si on ne lui avait jamais donné { $card_definite }.
       *[other] { $player } retrouve sa carte { $before }, comme si on ne lui avait jamais donné la carte { $card }.
    }
base-undo-confirm = Oui, annuler
base-change-undone = Annulé : dernier changement pour { $player }
base-captured-question =
    { $jail ->
        [yes] Votre { $card } est en prison ?
       *[no]
            { $card_kind ->
                [card] On vous a pris { $card_definite } ?
               *[other] On vous a pris la carte { $card } ?
            }
    }
base-captured-scores = L’équipe qui l’a prise marque les points.
base-captured-confirm =
    { $jail ->
        [yes] Oui, en prison
       *[no] Oui, la carte est prise
    }
base-none-left =
    { $card_kind ->
        [card]
            { $card_gender ->
                [masculine] Il ne reste aucun { $card }
                [feminine] Il ne reste aucune { $card }
               *[unknown] Il ne reste aucune carte { $card }
            }
       *[other] Il ne reste aucune carte { $card }
    }
base-none-left-reason = D’après ce qui a été noté, ces cartes sont toutes distribuées ou perdues.
base-none-left-confirm = Je l’ai en main
base-pool-empty = Il n’y a plus rien à distribuer
base-pool-empty-result = { $player } attend la fin de la manche.
base-show-rank = Lui montrer son grade
base-shown-title = Pour { $player } seulement
base-shown-close = Compris

base-pile-size =
    { $cards ->
        [one] { $cards } carte prise
       *[other] { $cards } cartes prises
    }
base-pile-card =
    { $jail ->
        [yes] { $card }, { $copies } en prison
       *[no] { $card }, déjà { $copies }
    }
base-hand-in-question =
    { $jail ->
        [yes] Vous avez attrapé leur { $card } ?
       *[no] Vous avez pris leur { $card } ?
    }
base-hand-in-last-question =
    { $card_kind ->
        [card]
            { $card_gender ->
                [masculine] C’est leur dernier { $card } ?
                [feminine] C’est leur dernière { $card } ?
               *[unknown] C’est leur dernière carte { $card } ?
            }
       *[other] C’est leur dernière carte { $card } ?
    }
base-hand-in-maybe-last-question =
    { $card_kind ->
        [card]
            { $card_gender ->
                [masculine] On t’amène un autre { $card } ?
                [feminine] On t’amène une autre { $card } ?
               *[unknown] On t’amène un autre joueur avec la carte { $card } ?
            }
       *[other] On t’amène un autre joueur avec la carte { $card } ?
    }
base-may-end-round =
    { $card_kind ->
        [card]
            { $card_gender ->
                [masculine] Si tous les { $card_plural } sont alors en prison, la manche se termine. Ton téléphone est hors ligne et a pu manquer une libération.
                [feminine] Si toutes les { $card_plural } sont alors en prison, la manche se termine. Ton téléphone est hors ligne et a pu manquer une libération.
               *[unknown] Si toutes les cartes { $card } sont alors en prison, la manche se termine. Ton téléphone est hors ligne et a pu manquer une libération.
            }
       *[other] Si toutes les cartes { $card } sont alors en prison, la manche se termine. Ton téléphone est hors ligne et a pu manquer une libération.
    }
base-hand-in-add-prisoner = Oui, ajouter le prisonnier
base-hand-in =
    { $jail ->
        [yes] Ajouter un prisonnier
       *[no] Ajouter une carte prise
    }
base-hand-in-title =
    { $jail ->
        [yes] Quelle est la carte du prisonnier ?
       *[no] Quelle carte ton équipe a-t-elle prise ?
    }
base-hand-in-sent =
    { $jail ->
        [yes] { $card } en prison
       *[no] Carte prise : { $card }
    }

base-jail-size =
    { $prisoners ->
        [0] Ta prison est vide
        [one] { $prisoners } prisonnier dans ta prison
       *[other] { $prisoners } prisonniers dans ta prison
    }
base-free-all = Ils sont tous libérés
base-freed-all-sent = Tous les prisonniers libérés
base-free-one = Un seul est libéré
base-free-one-title = Qui a été libéré ?
base-freed-one-sent = { $card } sort de prison
base-hint-jail = Note chaque prisonnier qui arrive.
base-hint-jail-set-up = Après le départ, note ici chaque prisonnier.
base-hint-jail-counting = Garde tes prisonniers groupés jusqu’au décompte.
base-hint-jail-names = Un des tiens est dans leur prison ? Appuie sur son nom.
base-in-jail = En prison
base-holds-in-jail =
    { $card_kind ->
        [card] En prison, avec { $card_definite }
       *[other] En prison, avec la carte { $card }
    }
base-until-freed = Ce joueur revient en jeu dès que les gardiens ou un arbitre notent sa libération.
base-goes-to-jail = Mettre en prison
base-back-in-jail = De retour en prison après sa libération
base-jailed-sent = { $player } est en prison
