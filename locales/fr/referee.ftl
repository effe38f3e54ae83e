referee-title = Touches
referee-pick-by = Choisir par
referee-by-names = Noms
referee-by-cards = Cartes
referee-team-players = Joueurs de l’équipe { $team }
referee-team-cards = Cartes de l’équipe { $team }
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
        [phone] Tu es hors réseau : demande à voir la carte.
        [base] Le camp { $team } est hors réseau : demande à voir la carte.
       *[pile] Le camp { $team } distribue sans les noms : demande à voir la carte.
    }
referee-why-ask-rank =
    { $why ->
        [phone] Les grades ont pu changer. Retrouve du réseau, ou demande tout bas à { $player }.
        [base] Le camp { $team } est hors réseau : les grades ont pu changer. Demande tout bas à { $player }.
       *[pile] Le camp { $team } ne note pas les grades. Demande tout bas à { $player }.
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
referee-from-last-known = D’après un grade qui a pu changer.

referee-waiting = On attend le sifflet
referee-game-over = La partie est finie
referee-who-tagged = Qui a touché ?
referee-pick-tagger = Choisis qui touche, puis sa cible.
referee-tagger-chosen = { $tagger } touche…
referee-pick-tagged = Choisis qui a été touché.
referee-cannot-tag = { $tagger } ne peut pas toucher
referee-you-decide = Égalité : tu décides

referee-then-play-on = Rien ne se passe. Le jeu continue.
referee-then-one-loses =
    { $cardless ->
        [yes] Toi ({ $team }) : va chercher un grade au camp.
       *[no] Toi ({ $team }) : donne ta carte, rentre au camp.
    }
referee-then-both-lose =
    { $cardless ->
        [yes] Les deux rentrent au camp.
       *[no] Échangez vos cartes et rentrez au camp.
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
       *[no] Drapeau pris
    }
referee-flag-question =
    { $carried ->
        [yes] Drapeau ramené par { $team } ?
       *[no] Drapeau pris par { $team } ?
    }
referee-flag-sent =
    { $carried ->
        [yes] Drapeau ramené par { $team }
       *[no] Drapeau pris par { $team }
    }
referee-flag-after-whistle =
    { $points ->
        [0] La manche est déjà terminée.
       *[other] La manche est déjà terminée. Cela rapporte { points-amount } à { $team }.
    }
referee-flag-in-time = Oui, avant le coup de sifflet

referee-in-jail = En prison
referee-then-one-jailed =
    { $cardless ->
        [yes] Toi ({ $team }) : en prison, avec ton grade.
       *[no] Toi ({ $team }) : en prison, avec ta carte.
    }
referee-then-both-jailed = Chacun va dans la prison adverse.
referee-free = Libérer
referee-free-label = Libérer des joueurs de l’équipe { $team }
referee-free-title = Qui est libéré chez { $team } ?
referee-free-all = Tout le monde
referee-free-one = Ou un seul
referee-freed-all = Toute l’équipe { $team } est libre
referee-freed-already = Une libération vient d’être saisie
referee-freed-already-text = Saisir deux fois la même libération libère aussi ceux qui ont été pris entre-temps.
referee-freed-one-already-text = Quelqu’un d’autre vient de signaler un prisonnier libéré. Le signaler encore en libérerait un second.
referee-freed-again = C’est une autre libération
referee-freed-same = C’est la même
referee-freed-player = { $player } est libre
referee-freed-card = { $card } ({ $team }) est libre
referee-freed-which = Qui a été libéré ({ $card }) ?
referee-freed-someone-else = Quelqu’un d’autre
referee-nobody-held = Personne en prison n’a la carte { $card }
referee-nobody-held-text = Personne n’a été libéré. Vérifie la carte du prisonnier.
