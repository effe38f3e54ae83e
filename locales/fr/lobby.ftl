lobby-games = Parties
lobby-locked = Réservé à l’hôte
lobby-locked-text = Le serveur affiche un lien d’hôte au démarrage. Ouvre-le, ou colle-le ici.
lobby-host-key = Lien ou clé d’hôte
lobby-unlock = Ouvrir
lobby-new-game = Nouvelle partie
lobby-game-name = Nom
lobby-default-game-name = Grand jeu
lobby-rules = Règles
lobby-rules-human-stratego = Human Stratego
lobby-rules-human-stratego-note = Un drapeau caché, des duels à points, quatre manches.
lobby-rules-classic = Classique
lobby-rules-classic-note = Les pièces du jeu de plateau, et un joueur est le Drapeau.
lobby-rules-levend-stratego = Levend Stratego
lobby-rules-levend-stratego-note = À la néerlandaise : ramène leur drapeau pour gagner.
lobby-rules-scout-chits = Petits papiers
lobby-rules-scout-chits-note = Les grades se tirent d’un sac, un point par papier.
lobby-rules-prisoners = Prisonniers
lobby-rules-prisoners-note = Garde ta carte, et attends en prison qu’on te libère.
lobby-rules-floor = Au sol
lobby-rules-floor-note = Le vrai jeu de plateau, en salle, sur une grille au sol.
lobby-rules-same = Les mêmes règles
lobby-rules-same-note = Celles de l’ancienne partie, avec tes changements.
lobby-like = Repartir d’une ancienne partie
lobby-take-players =
    { $count ->
        [one] Reprendre { $count } joueur
       *[other] Reprendre ses { $count } joueurs
    }
lobby-no-players = Elle n’a aucun nom à reprendre.
lobby-like-none = Aucune
lobby-create = Créer la partie
lobby-your-games = Tes parties
lobby-no-games = Aucune pour l’instant. Chaque partie reste sur cet ordinateur tant que tu ne la supprimes pas.
lobby-none-yet = Aucune pour l’instant.
lobby-try = Essayer
lobby-try-note = « Essayer » simule toute une soirée en quelques minutes.
lobby-import = Importer une partie
lobby-wrong-key = Ce n’est pas la clé d’hôte de ce serveur.
lobby-finished = Terminée
lobby-won = Victoire : { $team }
lobby-drawn = Match nul
lobby-erased = Noms effacés
lobby-not-started = Pas commencée
lobby-players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
lobby-rename = Renommer { $game }
lobby-rename-title = Renommer la partie
lobby-new-name = Nouveau nom
lobby-export = Exporter { $game }
lobby-expires = Gardée jusqu’au { $date }
lobby-kept-for =
    { $days ->
        [one] Une partie est supprimée, noms compris, { $days } jour après sa dernière modification.
       *[other] Une partie est supprimée, noms compris, { $days } jours après sa dernière modification.
    }
lobby-delete = Supprimer { $game }
lobby-delete-title = Supprimer { $game } ?
lobby-delete-text = Ses scores, noms et codes d’accès disparaissent pour de bon de ce serveur et de chaque téléphone qui se connecte.
lobby-delete-confirm = Supprimer

lobby-welcome = Arbitrez le grand jeu depuis vos téléphones, sans compte ni appli.
lobby-try-demo = Essayer la démo
lobby-have-code = J’ai un code
lobby-paste-link = Colle le lien d’une partie
lobby-not-a-link = Ce n’est pas le lien complet d’une partie. Copie-le à nouveau.
lobby-link-elsewhere = Ce lien mène à une autre adresse. Colle-le dans la barre d’adresse du navigateur.
lobby-no-own-games = Aucune dans ce navigateur. Pour en récupérer une d’un autre téléphone, ouvre ici son lien de meneur.
lobby-no-longer-yours = Cette partie a été supprimée, ou son lien de meneur a été remplacé.
lobby-own-games-note = Seul ce navigateur s’en souvient, et il peut les oublier. Ouvre chaque partie et garde son lien.
lobby-unchecked = Pas vérifiée auprès du serveur. Tu peux quand même l’ouvrir.
lobby-unnamed-game = Une de tes parties

lobby-join = Rejoindre
lobby-join-title = Afficher le grand écran
lobby-join-code = Le code de la page du meneur
lobby-join-note = Les chefs d’équipe, arbitres et marqueurs scannent leur QR code.
lobby-to-games = Voir tes parties
lobby-all-games = Toutes les parties
lobby-to-host = Je gère ce serveur

lobby-demo = Démo
lobby-demo-title = Une soirée qui se joue toute seule
lobby-demo-text = Ce sont les vraies pages, avec des enfants simulés. Touche un téléphone pour prendre son rôle, et la soirée ralentit pour toi. Laisse-le, et il reprend tout seul.
lobby-demo-back = Retour à tes parties
lobby-demo-phone = Rôle du téléphone { $number }
lobby-demo-over = Cette démo est terminée.
lobby-demo-ended = Voilà, la soirée est finie.
lobby-demo-again = Rejouer
lobby-demo-visitor = Visiteur

lobby-print = Imprimer
lobby-print-note =
    { $backs ->
        [yes] Format A4 ou Letter, le noir et blanc suffit. Imprime en recto verso, bord long, sans en-têtes ni pieds de page. Découpe côté recto.
       *[no] Format A4 ou Letter, le noir et blanc suffit. Imprime en recto seul, sans en-têtes ni pieds de page.
    }
lobby-print-size = Taille des cartes
lobby-print-large = Grandes cartes
lobby-print-small = Petites cartes
lobby-print-sheets =
    { $sheets ->
        [one] { $sheets } feuille
       *[other] { $sheets } feuilles
    }
lobby-print-backs = Imprimer les dos, pour qu’on ne voie pas à travers
lobby-print-back = Retour à la partie
lobby-print-pages = Les pages
lobby-print-kit = Le kit à imprimer
lobby-print-report = Le bilan
