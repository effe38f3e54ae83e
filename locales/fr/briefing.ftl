topic-aim = Le but
topic-aim-tag =
    { $cardless ->
        [yes] Touche les joueurs d’une autre équipe. Chaque duel gagné rapporte des points.
       *[no] Touche les joueurs d’une autre équipe et gagne leurs cartes pour marquer.
    }
topic-aim-jail = Capture tes adversaires. Ceux qui sont dans ta prison à la fin comptent.
topic-aim-all-alike = Chaque carte gagnée vaut { points-amount }.

topic-tagging = Toucher
topic-tagging-carry = Chacun a une carte et la garde secrète.
topic-tagging-lives =
    { $lives ->
        [one] Tu commences avec { $lives } vie.
       *[other] Tu commences avec { $lives } vies.
    }
topic-tagging-show = Si tu touches ou qu’on te touche, arrêtez-vous et montrez vos cartes. C’est un duel.
topic-tagging-hand-over =
    { $jail ->
        [yes] Celui qui a la carte la plus faible va en prison et la garde.
       *[no] Celui qui a la carte la plus faible la donne.
    }
topic-tagging-rank = Ton chef te montre un grade. Garde-le secret.
topic-tagging-go = Si tu touches ou qu’on te touche, c’est un duel : allez voir l’arbitre.
topic-tagging-referee = L’arbitre dit qui gagne : le plus gradé.

topic-base = Retour au camp
topic-base-lost =
    { $cardless ->
        [yes] Duel perdu ? File demander un autre grade à ton chef.
       *[no] Duel perdu ? File demander une autre carte à ton chef.
    }
topic-base-random =
    { $cardless ->
        [yes] Tu ne choisis pas ton grade.
       *[no] Tu ne choisis pas ta carte.
    }
topic-base-captured = Rapporte à ton chef les cartes que tu gagnes. On ne les joue pas.
topic-base-empty =
    { $cardless ->
        [yes] Ton équipe n’a plus de grades ? Attends au camp.
       *[no] Ton équipe n’a plus de cartes ? Attends au camp.
    }

topic-own = Le terrain

topic-jail = La prison
topic-jail-go =
    { $cardless ->
        [yes] Pris ? Marche jusqu’à leur prison et dis ton grade à leur chef.
       *[no] Pris ? Marche jusqu’à leur prison et montre ta carte à leur chef.
    }
topic-jail-chain = Les prisonniers y restent et font la chaîne.
topic-jail-rescue =
    { $anyone ->
        [yes] Tout coéquipier qui touche la chaîne vous libère tous.
       *[no] Si votre { $cards } touche la chaîne, vous êtes tous libres.
    }
topic-jail-freed =
    { $cardless ->
        [yes] Libéré ? Marche jusqu’à ton camp, puis repars avec le même grade.
       *[no] Libéré ? Marche jusqu’à ton camp, puis repars avec la même carte.
    }

topic-flag = Le drapeau
topic-flag-hide = Cachez-le dans votre zone, à portée de main.
topic-flag-show = On doit en voir au moins un quart.
topic-flag-guard = Personne ne reste à côté pour le surveiller.
topic-flag-take = Tu as trouvé leur drapeau ? Prends-le et préviens un adulte. Il faut être en jeu.
topic-flag-several = Ton équipe a { $flags } drapeaux numérotés. Ces règles valent pour chacun.
topic-flag-carry = Il faut être en jeu pour porter un drapeau. Il compte une fois au camp.
topic-flag-dropped = Duel perdu en chemin ? Tu le rends.

topic-safe = Sécurité
topic-safe-touch = On touche doucement, sans pousser ni agripper.
topic-safe-boundary = Reste sur le terrain de jeu, loin des routes, des murs et de l’eau.
topic-safe-walk = Dans le noir ou sur un terrain accidenté, ne cours pas.
topic-safe-hurt = Un blessé ? Arrête-toi, reste avec lui, appelle un adulte.

topic-whistles = Le sifflet
topic-whistles-one = Un coup de sifflet lance la manche, un autre l’arrête.
topic-whistles-many = Plusieurs coups de sifflet : arrête de jouer et reviens tout de suite.

topic-after = Fin de manche
topic-after-back = On ne touche plus. Reviens tout de suite.
topic-after-hand-in = Rends ta carte et celles que tu as gagnées.
topic-after-jail = En prison ? Attends que les gardiens t’aient compté.
topic-after-stay = Reste là jusqu’à ce qu’on t’ait compté.

topic-floor-aim = Le but
topic-floor-aim-piece = Tu es une pièce. Garde ton grade secret.
topic-floor-aim-stuck = L’équipe qui ne peut plus bouger perd.

topic-attacking = Attaquer
topic-attacking-show = Aller sur un ennemi, c’est attaquer. Chacun montre son grade.
topic-attacking-leave = Le moins gradé sort. Si l’attaquant gagne, il prend la case.

topic-moving = Se déplacer
topic-moving-step = Tu bouges d’une case en avant, en arrière ou de côté.
topic-moving-never = Tu ne vas jamais en diagonale, dans un lac ou sur un coéquipier.
topic-moving-called = Bouge seulement quand l’écran annonce ta case.

topic-floor-safe = Sécurité
topic-floor-safe-walk = Marche, et reste sur ta case.
topic-floor-safe-tap = Pour attaquer, touche l’épaule.
topic-floor-safe-out = Éliminé ? Rends ta carte et assieds-toi sur le côté.

topic-aim-prizes =
    { $wins ->
        [yes] Prends leur { $cards } pour gagner la manche.
       *[no] Prendre leur { $cards } met fin à la manche.
    }
topic-aim-every =
    { $jail ->
        [yes]
            { $card_kind ->
                [card]
                    { $card_gender ->
                        [masculine] Avoir tous leurs { $card_plural } en prison à la fois
                        [feminine] Avoir toutes leurs { $card_plural } en prison à la fois
                       *[unknown] Avoir toutes leurs cartes { $card } en prison à la fois
                    }
               *[other] Avoir toutes leurs cartes { $card } en prison à la fois
            }
       *[no]
            { $card_kind ->
                [card]
                    { $card_gender ->
                        [masculine] Prendre tous leurs { $card_plural }
                        [feminine] Prendre toutes leurs { $card_plural }
                       *[unknown] Prendre toutes leurs cartes { $card }
                    }
               *[other] Prendre toutes leurs cartes { $card }
            }
    } { $wins ->
        [yes] fait gagner la manche.
       *[no] met fin à la manche.
    }
topic-aim-so-many =
    { $wins ->
        [yes] La première équipe qui prend { $count } cartes { $card } gagne la manche.
       *[no] La manche s’arrête quand une équipe a pris { $count } cartes { $card }.
    }
topic-aim-flag-card =
    { $card_kind ->
        [card] Un joueur est { $card_definite }, en secret.
       *[other] Un joueur a la carte « { $card } », en secret.
    }
topic-aim-length =
    { $rounds ->
        [one] { $rounds } manche
       *[other] { $rounds } manches
    } de { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }.
topic-aim-winner =
    { $by_points ->
        [yes] L’équipe qui a le plus de points gagne.
       *[no] Le meilleur score remporte la manche, et l’équipe qui a le plus de manches gagne.
    }
topic-aim-flag =
    { $wins ->
        [yes] Prends le drapeau d’une autre équipe pour gagner la manche.
       *[no] Prends le drapeau d’une autre équipe pour gagner { points-amount }. La manche s’arrête alors.
    }
topic-aim-flags =
    { $carried ->
        [yes] Chaque drapeau ramené au camp vaut { points-amount }, et le jeu continue.
       *[no] Chaque drapeau pris vaut { points-amount }, et le jeu continue.
    }
topic-aim-flag-carried =
    { $wins ->
        [yes] Ramène le drapeau d’une autre équipe à ton camp pour gagner la manche.
       *[no] Ramène le drapeau d’une autre équipe à ton camp pour gagner { points-amount }. La manche s’arrête alors.
    }
topic-base-swap =
    { $anyone ->
        [yes] Chacun peut revenir faire un échange au camp.
       *[no]
            { $cards_kind ->
                [card] Chacun peut faire un échange au camp, sauf { $cards_definite }.
               *[other] Chacun peut faire un échange au camp, sauf : { $cards }.
            }
    }
topic-whistles-three =
    { $cards_kind ->
        [card] Trois coups de sifflet font entrer en jeu { $cards_definite }.
       *[other] Trois coups de sifflet font entrer en jeu : { $cards }.
    }
topic-floor-aim-prizes = Prends leur { $cards } pour gagner.
topic-moving-first =
    { $team_kind ->
        [colour] L’équipe { $team_adjective } commence, puis chacun son tour.
       *[other] L’équipe { $team } commence, puis chacun son tour.
    }
topic-tie-both-lose =
    { $exchange ->
        [yes] Même grade ? Les deux perdent : chacun donne sa carte à l’autre.
       *[no] Même grade ? Les deux perdent.
    }
topic-tie-walk-away = Égalité ? Serrez-vous la main et repartez.
topic-tie-referee = Même grade ? Un arbitre décide.

card-beats = Bat :
card-also-beats = Bat aussi :
card-beats-all-except = Bat tout sauf :
card-loses-to = Perd contre :
card-also-loses-to = Perd aussi contre :
card-both-lose = Les 2 perdent :
card-walk-away = Match nul :
card-ask-referee = Voir l’arbitre :
card-every-other = toute autre carte
card-if-you-tag =
    { $on_floor ->
        [yes] { $card } (si tu attaques)
       *[no] { $card } (si tu touches)
    }
card-if-it-tags =
    { $on_floor ->
        [yes] { $card } (si on t’attaque)
       *[no] { $card } (si on te touche)
    }
card-see-grid = Règles spéciales ! Voir « { print-grid } ».

card-beats-all-but =
    { $cards_kind ->
        [card] Cette carte bat tout le monde sauf { $cards_definite }.
       *[other] Cette carte bat tout le monde sauf : { $cards }.
    }
card-beats-all =
    { $when ->
        [tagging] Si elle attaque, cette carte bat toutes les autres.
        [tagged] Si on l’attaque, cette carte bat toutes les autres.
       *[always] Cette carte bat toutes les autres.
    }
card-walks-from-all =
    { $when ->
        [tagging] Si cette carte en attaque une autre, personne ne perd.
        [tagged] Si une autre carte l’attaque, personne ne perd.
       *[always] Contre toutes les autres cartes, personne ne perd.
    }
card-falls-with-all =
    { $when ->
        [tagging] Si cette carte en attaque une autre, les deux perdent.
        [tagged] Si une autre carte l’attaque, les deux perdent.
       *[always] Contre toutes les autres cartes, les deux perdent.
    }
card-beats-these =
    { $when ->
        [tagging]
            { $cards_kind ->
                [card] Si elle attaque, cette carte bat { $cards_definite }.
               *[other] Si elle attaque, cette carte bat : { $cards }.
            }
        [tagged]
            { $cards_kind ->
                [card] Si on l’attaque, cette carte bat { $cards_definite }.
               *[other] Si on l’attaque, cette carte bat : { $cards }.
            }
       *[always]
            { $cards_kind ->
                [card] Cette carte bat même { $cards_definite }.
               *[other] Cette carte bat même : { $cards }.
            }
    }
card-walks-from-these =
    { $when ->
        [tagging]
            { $cards_kind ->
                [card] Si cette carte attaque { $cards_definite }, personne ne perd.
               *[other] Si cette carte attaque { $cards }, personne ne perd.
            }
        [tagged]
            { $cards_kind ->
                [card] Si cette carte est attaquée par { $cards_definite }, personne ne perd.
               *[other] Si cette carte est attaquée par { $cards }, personne ne perd.
            }
       *[always]
            { $cards_kind ->
                [card] Contre { $cards_definite }, personne ne perd.
               *[other] Contre { $cards }, personne ne perd.
            }
    }
card-falls-with-these =
    { $when ->
        [tagging]
            { $cards_kind ->
                [card] Si cette carte attaque { $cards_definite }, les deux perdent.
               *[other] Si cette carte attaque { $cards }, les deux perdent.
            }
        [tagged]
            { $cards_kind ->
                [card] Si cette carte est attaquée par { $cards_definite }, les deux perdent.
               *[other] Si cette carte est attaquée par { $cards }, les deux perdent.
            }
       *[always]
            { $cards_kind ->
                [card] Contre { $cards_definite }, les deux perdent.
               *[other] Contre { $cards }, les deux perdent.
            }
    }

card-never-swapped = Cette carte ne s’échange pas.
card-ends-round = Si tu la perds, la manche s’arrête.
card-wins-round = Si tu la perds, la manche est perdue.
card-every-one =
    { $wins ->
        [yes]
            { $card_kind ->
                [card]
                    { $card_gender ->
                        [masculine] Si tous vos { $card_plural } sont pris, la manche est perdue.
                        [feminine] Si toutes vos { $card_plural } sont prises, la manche est perdue.
                       *[unknown] Si chaque { $card } tombe, la manche est perdue.
                    }
               *[other] Si chaque { $card } tombe, la manche est perdue.
            }
       *[no]
            { $card_kind ->
                [card]
                    { $card_gender ->
                        [masculine] Si tous vos { $card_plural } sont pris, la manche s’arrête.
                        [feminine] Si toutes vos { $card_plural } sont prises, la manche s’arrête.
                       *[unknown] Si chaque { $card } tombe, la manche s’arrête.
                    }
               *[other] Si chaque { $card } tombe, la manche s’arrête.
            }
    }
card-frees = Peut libérer les prisonniers.
card-wins-game = Si tu la perds, la partie est perdue.
card-cannot-tag = Ne peut pas attaquer.
card-lives =
    { $lives ->
        [one] Elle donne { $lives } vie.
       *[other] Elle donne { $lives } vies.
    }
card-never-moves = Ne bouge jamais.
card-moves-in-line = Va en ligne droite, sans limite.
card-released =
    Seulement { $minutes ->
        [one] la dernière minute
       *[other] les { $minutes } dernières minutes
    } { $count ->
        [0] d’une manche, si le meneur le dit
        [one] de la manche { $rounds }
       *[other] des manches { $rounds }
    }.
