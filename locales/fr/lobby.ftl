lobby-games = Parties
lobby-pitch-title = Le jeu en bref
lobby-pitch = Deux équipes ou plus se poursuivent en plein air. Chaque enfant a une carte secrète, et quand il en touche un autre, la carte la plus forte gagne. Ces pages impriment les cartes, expliquent les règles et tiennent le score.
lobby-pitch-picture = Une carte rouge bat une carte bleue, entre les drapeaux des deux équipes.
lobby-pitch-winner = Gagne
lobby-pitch-loser = Perd
lobby-fact-age = Dès { $age } ans
lobby-fact-group = { $fewest } à { $most } enfants
lobby-fact-place =
    { $indoors ->
        [yes] Une salle
       *[no] Un bois ou un parc
    }
lobby-fact-time = De { $shortest } à { $longest } minutes
lobby-locked = Cette page est réservée à la personne qui gère le serveur
lobby-locked-text = Le serveur affiche un lien d’hôte au démarrage. Ouvre-le, ou colle-le ici.
lobby-host-key = Lien ou clé d’hôte
lobby-unlock = Ouvrir
lobby-new-game = Nouvelle partie
lobby-ask-players = Combien d’enfants vont jouer ?
lobby-ask-helpers = Combien d’adultes vont t’aider ?
lobby-ask-minutes = Combien de minutes as-tu ?
lobby-ask-teams = Combien d’équipes ?
lobby-other-ways = Autres façons de jouer
lobby-other-ways-note = Des enfants plus jeunes, pas de soldats, un soir de pluie ? Il y a un jeu pour cela.
lobby-game-name = Comment s’appelle la soirée ?
lobby-default-game-name = Grand jeu
lobby-rules = Règles
lobby-rules-human-stratego = Human Stratego
lobby-rules-human-stratego-note = Chaque équipe cache un drapeau, et chaque carte prise rapporte des points.
lobby-rules-classic = Classique
lobby-rules-classic-note = On reprend les pièces du jeu de plateau, et un joueur est le Drapeau.
lobby-rules-levend-stratego = Levend Stratego
lobby-rules-levend-stratego-note = Dans ce jeu néerlandais, on gagne en ramenant le drapeau adverse à son camp.
lobby-rules-scout-chits = Petits papiers
lobby-rules-scout-chits-note = Les joueurs tirent leur grade dans un sac, et chaque papier pris vaut un point.
lobby-rules-prisoners = Prisonniers
lobby-rules-prisoners-note = Celui qui perd un duel attend en prison qu’un coéquipier le libère.
lobby-rules-life-points = Points de vie
lobby-rules-life-points-note = Les cartes sont de simples nombres. Le perdant garde sa carte et donne une de ses trois vies.
lobby-rules-woodland = Animaux de la forêt
lobby-rules-woodland-note = Des animaux pour les plus jeunes. L’Ours est le plus fort, mais l’Abeille le bat.
lobby-rules-floor = Au sol
lobby-rules-floor-note = C’est le vrai jeu de plateau, tracé au sol. Chaque camp a 40 pièces, et des plots remplacent les enfants qui manquent.
lobby-rules-same = Les mêmes règles
lobby-rules-same-note = Elles sont comme tu les as laissées dans l’ancienne partie.
lobby-like = Repartir d’une ancienne partie
lobby-take-players =
    { $count ->
        [one] Reprendre { $count } joueur
       *[other] Reprendre ses { $count } joueurs
    }
lobby-no-players = Cette partie n’a aucun nom à reprendre.
lobby-like-none = Aucune
lobby-create = Créer la partie
lobby-your-games = Tes parties
lobby-no-games = Tu n’as pas encore de partie. Chacune reste sur cet ordinateur tant que tu ne la supprimes pas.
lobby-none-yet = Tu n’as pas encore de partie.
lobby-try = Voir une démo
lobby-try-note = La démo joue toute seule une soirée entière en quelques minutes.
lobby-import = Importer une partie
lobby-wrong-key = Ce n’est pas la clé d’hôte de ce serveur.
lobby-finished = Terminée
lobby-won =
    { $team_kind ->
        [colour] Victoire des { $team_plural }
       *[other] Victoire pour { $team }
    }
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

lobby-have-code = J’ai un code
lobby-paste-link = Colle le lien d’une partie
lobby-not-a-link = Ce n’est pas le lien complet d’une partie. Copie-le à nouveau.
lobby-link-elsewhere = Ce lien mène à une autre adresse. Colle-le dans la barre d’adresse du navigateur.
lobby-no-own-games = Ce navigateur n’a pas encore de partie. Pour en récupérer une d’un autre téléphone, ouvre ici son lien de meneur.
lobby-no-longer-yours = Cette partie a été supprimée, ou son lien de meneur a été remplacé.
lobby-own-games-note = Seul ce navigateur s’en souvient, et il peut les oublier. Ouvre chaque partie et garde son lien.
lobby-unchecked = Le serveur n’a pas répondu, mais tu peux quand même ouvrir cette partie.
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
