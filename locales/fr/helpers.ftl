helpers-job-captain = Distribue les cartes au camp
helpers-job-captain-floor = Place et déplace les pièces
helpers-job-referee = Facultatif. Note les touches qu’il voit
helpers-job-scorekeeper = Facultatif. Vérifie les décomptes à ta place
helpers-job-scoreboard = Facultatif. Affiche le jeu sur un projecteur
helpers-job-leader = Ouvre cette page sur un autre téléphone
helpers-stand-in = Prendre le rôle d’un animateur
helpers-stand-in-note = Utilise d’ici la page d’un chef d’équipe ou d’un arbitre.
helpers-trouble = Un code ne s’ouvre pas
helpers-joined =
    { $count ->
        [one] { $count } connecté
       *[other] { $count } connectés
    }
helpers-show-code = Voir le code
helpers-replace-title = Remplacer ce code ?
helpers-replace-text = Tous les appareils qui l’utilisent sont aussitôt déconnectés, et les codes imprimés ne marchent plus. Ceux qui scannent le nouveau gardent leurs saisies non envoyées.
helpers-replace-confirm = Remplacer
helpers-type-code = Sur l’ordinateur du projecteur, va sur { $address } et tape { $code }
helpers-qr = Code d’accès
helpers-scan = Scanne avec l’appareil photo, et reste sur ce Wi-Fi.
helpers-scan-anywhere = Scanne avec l’appareil photo. Wi-Fi ou données mobiles, peu importe.
helpers-share = Partager le lien
helpers-share-text = Ta page pour { $game } : { $role }. Garde ce lien pour toi.
helpers-share-failed = Cet appareil n’a pas pu le partager. Copie le lien ci-dessous.
helpers-no-code = Pas encore de code, car cet ordinateur n’est sur aucun réseau.
helpers-link = Ou envoie le lien
helpers-open-here = Ouvrir sur cet appareil
helpers-replace = Remplacer ce code

helpers-devices = Appareils
helpers-this-device = { $device } (celui-ci)
helpers-in-touch = Connecté
helpers-last-heard = Hors ligne depuis { $time }
helpers-forget = Ne plus l’attendre
helpers-reports-waiting =
    { $count ->
        [one] { $count } saisie en attente
       *[other] { $count } saisies en attente
    }

helpers-reached =
    { $count ->
        [one] { $count } téléphone s’est connecté.
       *[other] { $count } téléphones se sont connectés.
    }
helpers-moved-text = Les téléphones connectés à { $address } ne le trouvent plus. Reviens sur ce réseau si possible. Sinon, lis leurs saisies en attente sur leur écran et fais-leur rescanner le code.
helpers-connection = Connexion
helpers-no-network = Cet ordinateur n’est sur aucun réseau. Rejoins un Wi-Fi ou un partage de connexion, et les codes apparaîtront. Tu peux aussi mener toute la partie d’ici.
helpers-moved = L’adresse de cet ordinateur a changé.
helpers-moved-accept = Utiliser la nouvelle adresse
helpers-addresses = L’adresse des codes d’accès
helpers-not-reached = Aucun téléphone ne s’est encore connecté.
helpers-advice = Si un code ne s’ouvre pas, essaie ceci dans l’ordre.
helpers-advice-same-wifi = Mets le téléphone sur le même Wi-Fi que cet ordinateur.
helpers-advice-no-internet = S’il dit que le Wi-Fi n’a pas Internet, choisis de rester connecté, ou coupe les données mobiles.
helpers-advice-nearby-devices = Sur Android, donne au navigateur l’autorisation « Appareils à proximité » dans les paramètres.
helpers-advice-scanner = Si une application de scan ou de messagerie ouvre elle-même le lien, ouvre-le plutôt dans Safari ou Chrome.
helpers-advice-address = Choisis une autre adresse ci-dessus, et coupe tout VPN.
helpers-advice-firewall = Autorise human-stratego dans le pare-feu de cet ordinateur. Windows ne le demande qu’une fois.
helpers-advice-guest-wifi = Un Wi-Fi invité isole les appareils. Utilise plutôt un partage de connexion.
