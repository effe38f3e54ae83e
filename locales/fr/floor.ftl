floor-game = Le jeu au sol
floor-board = Le plateau. Les flèches passent d’une case à l’autre
floor-losses = pièces perdues
floor-losses-none = Aucune
floor-square-lake = { $square }, lac
floor-square-empty = { $square }, vide
floor-square-card = { $square }, { $card } ({ $team })
floor-square-piece = { $square }, pièce ({ $team })
floor-square-target =
    { $attack ->
        [yes] { $description }, attaquer ici
       *[no] { $description }, aller ici
    }

floor-set-up-saved = Placement enregistré
floor-set-up-saved-for =
    { $team_kind ->
        [colour] Le placement de l’équipe { $team_adjective } est enregistré
       *[other] Le placement de l’équipe { $team } est enregistré
    }
floor-set-up-saving = Enregistrement…
floor-set-up-saving-hint = Il ne compte qu’une fois enregistré. Reste connecté.
floor-set-up-unsaved = Placement non enregistré
floor-set-up-unsaved-hint = Si tu ne l’enregistres pas, on jouera avec le précédent.
floor-set-up-missed-title = Tes derniers changements sont perdus
floor-set-up-missed-text = La partie a commencé avec le placement enregistré avant. Regarde le plateau et place tes pièces comme indiqué.
floor-set-up = Place tes pièces
floor-swap-with = { $card } en { $square } : choisis la pièce à échanger.
floor-set-up-saved-hint = Jusqu’au départ, chaque échange est enregistré.
floor-set-up-hint = Choisis deux pièces à échanger.
floor-shuffle = Mélanger
floor-shuffle-title = Mélanger toutes les pièces ?
floor-shuffle-text = Cela remplace le placement actuel.
floor-place = Valider
floor-sent-placed = Placement validé
floor-sent-swapped = Échange entre { $from } et { $to }
floor-sent-shuffled = Pièces mélangées

floor-waiting = En attente du départ
floor-nobody-moves = Personne ne bouge
floor-everyone-in = Tout le monde a été rappelé. Le jeu attend le meneur.
floor-play-on = On reprend
floor-your-move = À toi de jouer
floor-move-hint = Choisis une pièce pour voir où elle peut aller.
floor-move-to = { $card } en { $square } : choisis où aller.
floor-cannot-move =
    { $card_kind ->
        [card] Tu ne peux pas déplacer { $card_definite } en { $square }.
       *[other] Tu ne peux pas déplacer la pièce { $card } en { $square }.
    }
floor-out-of-range = Tu es hors ligne. Un coup ne peut pas attendre, alors retrouve du réseau.
floor-call-and-result = { $call }. { $result }
floor-sent-move = { $from } vers { $to }
floor-resign = Abandonner
floor-resign-title =
    { $team_kind ->
        [colour] Abandonner la partie pour l’équipe { $team_adjective } ?
       *[other] Abandonner la partie pour l’équipe { $team } ?
    }
floor-sent-resigned =
    { $team_kind ->
        [colour] L’équipe { $team_adjective } abandonne
       *[other] L’équipe { $team } abandonne
    }
floor-call-attack = { $team } : { $from } attaque { $to }
floor-call-walk = { $team } : { $from } va en { $to }
floor-both-stay = { $tagger } et { $tagged } restent sur place

floor-call-back = { $team } : { $to } retourne en { $from }
floor-call-attack-back = { $team } : l’attaque en { $to } est annulée
floor-back-defender =
    { $other_kind ->
        [colour] La pièce perdue par les { $other_plural } revient en { $to }
       *[other] La pièce perdue par { $other } revient en { $to }
    }
floor-back-attacker =
    { $team_kind ->
        [colour] La pièce perdue par les { $team_plural } revient en { $from }
       *[other] La pièce perdue par { $team } revient en { $from }
    }
floor-back-both = Les deux pièces reviennent : { $team } en { $from }, { $other } en { $to }
floor-back-neither = Les deux pièces restent sur place

floor-again-title = Rejouer une partie ?
floor-again-text = Le plateau est vidé et chaque équipe se replace. Le résultat de cette partie est conservé.
floor-again-confirm = Préparer la partie { $round }
floor-back-out = Revenir à la partie d’avant
floor-back-out-title = Ne pas jouer la partie { $round } ?
floor-back-out-text = Ses placements sont effacés, et tous les écrans reviennent au résultat précédent.
floor-back-out-confirm = Retirer la partie { $round }
floor-back-out-cancel = Continuer à placer
floor-sent-backed-out = Partie { $round } retirée
