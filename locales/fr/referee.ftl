referee-title = Touches
referee-pick-by = Choisir par
referee-teams = Équipes
referee-by-names = Noms
referee-by-cards = Cartes
referee-team-players =
    { $team_kind ->
        [colour] Joueurs de l’équipe { $team_adjective }
       *[other] Joueurs de l’équipe { $team }
    }
referee-team-cards =
    { $team_kind ->
        [colour] Cartes de l’équipe { $team_adjective }
       *[other] Cartes de l’équipe { $team }
    }
referee-not-playing = Ne joue pas
referee-no-card =
    { $cardless ->
        [yes] Sans grade
       *[no] Sans carte
    }
referee-which-card =
    { $cardless ->
        [yes] Quel grade a { $player } ?
       *[no] Quelle carte a { $player } ?
    }

referee-why-ask-card =
    { $why ->
        [phone] Tu es hors ligne, alors demande à voir la carte.
        [base]
            { $team_kind ->
                [colour] Le camp de l’équipe { $team_adjective } est hors ligne, alors demande à voir la carte.
               *[other] Le camp de l’équipe { $team } est hors ligne, alors demande à voir la carte.
            }
       *[pile]
            { $team_kind ->
                [colour] L’équipe { $team_adjective } compte juste les cartes, alors demande à voir la carte.
               *[other] L’équipe { $team } compte juste les cartes, alors demande à voir la carte.
            }
    }
referee-why-ask-rank =
    { $why ->
        [phone] Les grades ont pu changer. Retrouve du réseau, ou demande tout bas à { $player }.
        [base]
            { $team_kind ->
                [colour] Le camp de l’équipe { $team_adjective } est hors ligne, et les grades ont pu changer. Demande tout bas à { $player }.
               *[other] Le camp de l’équipe { $team } est hors ligne, et les grades ont pu changer. Demande tout bas à { $player }.
            }
       *[pile]
            { $team_kind ->
                [colour] L’équipe { $team_adjective } ne note pas les grades. Demande tout bas à { $player }.
               *[other] L’équipe { $team } ne note pas les grades. Demande tout bas à { $player }.
            }
    }
referee-why-just-dealt =
    { $cardless ->
        [yes] { $player } vient de recevoir un nouveau grade. Choisis celui de ce duel.
       *[no] { $player } vient de recevoir une nouvelle carte. Choisis celle de ce duel.
    }
referee-ask-cards = Choisis qui a touché, et demande sa carte.
referee-ranks-stale =
    { $in_touch ->
        [yes] Les grades ont pu changer. Demande à chacun le sien.
       *[no] Les grades ont pu changer. Retrouve du réseau, ou demande à chacun le sien.
    }
referee-use-last-known = Prendre le dernier grade connu
referee-from-last-known = Ce résultat repose sur un grade qui a pu changer.

referee-waiting = On attend le sifflet
referee-game-over = La partie est finie
referee-who-tagged = Qui a touché ?
referee-pick-tagger = Choisis qui touche, puis sa cible.
referee-pick-team = Appuie sur l’équipe de celui qui a touché.
referee-tagger-chosen = { $tagger } touche…
referee-pick-tagged = Choisis qui a été touché.
referee-pick-tagged-team = Appuie maintenant sur l’équipe du joueur touché.
referee-cannot-tag = { $tagger } ne peut pas attaquer
referee-you-decide = Égalité : tu décides

referee-then-play-on = Rien ne se passe. Le jeu continue.
referee-then-one-loses =
    { $cardless ->
        [yes]
            { $team_kind ->
                [colour] Joueur des { $team_plural }, va chercher un autre grade au camp.
               *[other] Joueur « { $team } », va chercher un autre grade au camp.
            }
       *[no]
            { $team_kind ->
                [colour] Joueur des { $team_plural }, donne ta carte et rentre au camp.
               *[other] Joueur « { $team } », donne ta carte et rentre au camp.
            }
    }
referee-then-both-lose =
    { $cardless ->
        [yes] Vous perdez tous les deux : rentrez au camp.
       *[no] Vous perdez tous les deux : donnez votre carte à l’adversaire et rentrez au camp.
    }
referee-then-walk-away =
    { $jail ->
        [yes] Personne ne va en prison.
       *[no] Personne ne perd rien.
    }
referee-then-round-over = La manche est finie.
referee-then-tell-leader = Préviens le meneur, qui arrête la manche.

referee-flag =
    { $carried ->
        [yes] Drapeau ramené
       *[no] A pris un drapeau
    }
flag-which =
    { $team_kind ->
        [colour] Quel drapeau l’équipe { $team_adjective } a-t-elle pris ?
       *[other] Quel drapeau l’équipe { $team } a-t-elle pris ?
    }
referee-flag-question =
    { $carried ->
        [yes]
            { $team_kind ->
                [colour] L’équipe { $team_adjective } a ramené le drapeau ?
               *[other] L’équipe { $team } a ramené le drapeau ?
            }
       *[no]
            { $team_kind ->
                [colour] L’équipe { $team_adjective } a pris le drapeau ?
               *[other] L’équipe { $team } a pris le drapeau ?
            }
    }
referee-flag-sent =
    { $carried ->
        [yes]
            { $team_kind ->
                [colour] L’équipe { $team_adjective } ramène le drapeau
               *[other] L’équipe { $team } ramène le drapeau
            }
       *[no]
            { $team_kind ->
                [colour] L’équipe { $team_adjective } prend le drapeau
               *[other] L’équipe { $team } prend le drapeau
            }
    }
referee-flag-after-whistle =
    { $points ->
        [0] La manche est déjà terminée.
       *[other]
            { $team_kind ->
                [colour] La manche est déjà terminée. Cela rapporte { points-amount } à l’équipe { $team_adjective }.
               *[other] La manche est déjà terminée. Cela rapporte { points-amount } à l’équipe { $team }.
            }
    }
referee-flag-in-time = Oui, avant le coup de sifflet

referee-in-jail = En prison
referee-then-one-jailed =
    { $cardless ->
        [yes]
            { $team_kind ->
                [colour] Joueur des { $team_plural }, garde ton grade et va en prison.
               *[other] Joueur « { $team } », garde ton grade et va en prison.
            }
       *[no]
            { $team_kind ->
                [colour] Joueur des { $team_plural }, garde ta carte et va en prison.
               *[other] Joueur « { $team } », garde ta carte et va en prison.
            }
    }
referee-then-both-jailed = Chacun va dans la prison adverse.
referee-free = Libérer
referee-free-label =
    { $team_kind ->
        [colour] Libérer des joueurs de l’équipe { $team_adjective }
       *[other] Libérer des joueurs de l’équipe { $team }
    }
referee-free-title =
    { $team_kind ->
        [colour] Qui est libéré dans l’équipe { $team_adjective } ?
       *[other] Qui est libéré dans l’équipe { $team } ?
    }
referee-free-all = Tout le monde
referee-free-one = Ou un seul
referee-freed-all =
    { $team_kind ->
        [colour] Toute l’équipe { $team_adjective } est libre
       *[other] Toute l’équipe { $team } est libre
    }
referee-freed-already = Une libération vient d’être saisie
referee-freed-already-text = Saisir deux fois la même libération libère aussi ceux qui ont été pris entre-temps.
referee-freed-one-already-text = Quelqu’un d’autre vient de signaler un prisonnier libéré. Le signaler encore en libérerait un second.
referee-freed-again = C’est une autre libération
referee-freed-same = C’est la même
referee-freed-player = { $player } est libre
referee-freed-card = { $card } ({ $team }) est libre
referee-freed-which =
    { $card_kind ->
        [card]
            { $card_gender ->
                [masculine] Quel { $card } a été libéré ?
                [feminine] Quelle { $card } a été libérée ?
               *[unknown] Qui a été libéré ({ $card }) ?
            }
       *[other] Qui a été libéré ({ $card }) ?
    }
referee-freed-someone-else = Quelqu’un d’autre
referee-nobody-held =
    { $card_kind ->
        [card] Personne en prison n’a { $card_definite }
       *[other] Personne en prison n’a la carte { $card }
    }
referee-nobody-held-text = Personne n’a été libéré. Vérifie la carte du prisonnier.
