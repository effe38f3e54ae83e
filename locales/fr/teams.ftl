teams-sent-evened = Équipes équilibrées
teams-even-title = Refaire les équipes ?
teams-even-text = Ceux qui changent d’équipe rendent leur carte.
teams-even-confirm = Mélanger
teams-size =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
teams-edit = Nom et couleur de l’équipe { $team }
teams-sent-saved = Équipe { $team } enregistrée
teams-even = Mélanger et équilibrer
teams-sent-number = Il y a maintenant { $count } équipes
teams-number = Nombre d’équipes
teams-edit-title = Nom et couleur
teams-team-name = Nom de l’équipe
teams-colour = Couleur

teams-tick = Cocher les présents
teams-tick-done = Terminé
teams-tick-note = Ceux qui ne sont pas cochés n’ont pas de carte, et on ne les attend pas à l’appel. Ils restent sur la liste pour la prochaine fois.
teams-untick-all = Tout décocher
teams-untick-all-question = Tout décocher, puis cocher chacun à son arrivée ?
teams-here = Présents : { $here } sur { $count }
teams-not-here = Pas là
teams-sent-unticked = Tous les joueurs décochés
teams-sent-ticked =
    { $here ->
        [yes] { $player } est là
       *[no] { $player } n’est pas là
    }

teams-starred = A une étoile
teams-player-name = Nom
teams-rename = Renommer
teams-status-playing = En jeu
teams-status-sitting-out = Au repos
teams-status-captain = Chef d’équipe
teams-status-gone-home = Pas là
teams-sent-status =
    { $status ->
        [sitting_out] { $player } : au repos
        [captain] { $player } : chef d’équipe
        [gone_home] { $player } : pas là
       *[playing] { $player } : en jeu
    }
teams-status-note = Si ce joueur arrête ou change d’équipe, sa carte retourne au paquet, et personne ne marque.
teams-sent-renamed = { $player } devient { $name }
teams-move = Passer chez { $team }
teams-move-any = Changer d’équipe…
teams-sent-moved = { $player } passe chez { $team }
teams-swap = Permuter avec…
teams-swap-title = Qui permute avec { $player } ?
teams-sent-swapped = { $player } et { $partner } changent d’équipe
teams-star = Étoile : rapide ou stratège
teams-unstar = Retirer l’étoile
teams-sent-starred =
    { $starred ->
        [yes] { $player } a une étoile
       *[no] { $player } n’a plus d’étoile
    }
teams-pass = Passer sa carte à…
teams-pass-title = À qui { $player } passe sa carte ?
teams-pass-text = Personne ne marque, et la carte du coéquipier retourne au paquet.
teams-sent-passed = { $player } passe sa carte à { $mate }
teams-remove = Retirer de la liste
teams-remove-title = Retirer { $player } de la liste ?
teams-remove-text = C’est pour un nom qui n’a rien à faire là. Pour quelqu’un qui est parti, choisis « Pas là ».
teams-remove-confirm = Retirer
teams-sent-removed = { $player } n’est plus sur la liste

teams-names = Noms : tape ou colle une liste
teams-add = Ajouter des joueurs
teams-choose-file = Choisir un fichier
teams-add-note = Un tableur convient aussi. Les retardataires vont dans la plus petite équipe.
teams-use-nothing = Ignorer
teams-use-name = Nom complet
teams-use-first-name = Prénom
teams-use-last-name = Nom de famille
teams-use-team = Équipe
teams-use-team-list = Noms d’une équipe
teams-column = Colonne { $number }
teams-found =
    { $count ->
        [one] { $count } nom trouvé
       *[other] { $count } noms trouvés
    }
teams-found-new =
    { $count ->
        [0] Personne de nouveau
        [one] { $count } nouveau nom trouvé
       *[other] { $count } nouveaux noms trouvés
    }
teams-preview-columns = Modifier les colonnes
teams-preview-groups = Garder les groupes ensemble
teams-own = Donner à chaque groupe sa propre équipe
teams-own-uneven = Les équipes seront inégales. La plus petite en compte { $fewest }, et la plus grande { $most }.
teams-preview-group = { $group } ({ $count })
teams-preview-group-mixed = Mélangé
teams-preview-left-out = Mis de côté. Appuie sur un nom pour le remettre.
teams-preview-row = Ligne { $row } : { $why }
teams-preview-sheet-row = { $sheet }, ligne { $row } : { $why }
teams-preview-show-all = Tout voir ({ $count })
teams-preview-answer-first = Réponds d’abord à la question
teams-preview-leave-out = Appuie sur un nom pour le mettre de côté.
teams-preview-shared-out = Ceux qui n’ont pas d’équipe sont répartis équitablement.
teams-preview-kept = Seuls les noms et les équipes sont gardés.
teams-add-found =
    { $count ->
        [one] Ajouter { $count } joueur
       *[other] Ajouter { $count } joueurs
    }
teams-sent-added =
    { $count ->
        [one] { $count } joueur ajouté
       *[other] { $count } joueurs ajoutés
    }
