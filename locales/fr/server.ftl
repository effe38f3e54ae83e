error-unknown-key = Ce lien n’est pas valable, ou a été remplacé. Demande le nouveau code d’accès au meneur.
error-forbidden = Ce n’est pas ton rôle dans cette partie. Demande au meneur de le faire.
error-unknown-code = Aucune partie n’a ce code. Tu le trouveras sur la page du meneur, dans « Animateurs », puis « Grand écran ».
error-too-many-commands = Cela fait trop de commandes à la fois. Attends une seconde, puis réessaie.
error-too-many-guesses = Trop de mauvaises clés ou de mauvais codes ont été essayés. Vérifie le tien avec le meneur, puis réessaie.
error-too-many-codes = Trop de codes sont essayés en ce moment. Réessaie, ou ouvre le lien du grand écran.

error-no-such-route = Il n’y a rien à cette adresse.
error-no-such-file = Ce fichier n’existe pas.
error-no-such-game = Cette partie n’est pas sur ce serveur. Demande un nouveau lien au meneur.
error-no-such-round = Cette manche n’existe pas dans cette partie.
error-no-such-role = Ce rôle n’existe pas.
error-no-such-rulebook = Ces règles n’existent pas. Les règles fournies sont { $built_in }.
error-no-such-address = Cet ordinateur n’a pas cette adresse en ce moment. Choisis-en une dans la liste.

error-bad-field = Quelque chose ne va pas : { $detail }. Rien n’a changé.
error-bad-query = { $detail }.
error-not-json = Ce n’est pas du JSON : { $detail }.
error-not-websocket = Ouvre cette adresse en WebSocket.
error-wrong-method = Cette adresse n’accepte pas cette méthode.
error-body-too-large = Cela dépasse { $megabytes } Mo, le maximum que le serveur accepte.
error-batch-too-large = Un lot contient au plus { $most } commandes. Envoie-les en plusieurs fois.
error-body-incomplete = L’envoi est arrivé incomplet. Recommence.

error-too-many-games = Ce serveur est plein. Supprime d’anciennes parties.
error-full-for-visitors = Ce serveur est plein et n’accepte plus de parties pour l’instant. Supprime une des tiennes, ou préviens la personne qui le gère.
error-too-many-demos = Trop de monde essaie la démo en ce moment. Réessaie plus tard. Tu peux quand même créer une partie.
error-kit-too-large = Le matériel aurait plus de { $most } cartes et vies, et c’est trop pour l’imprimer. Modifie les règles pour avoir moins de cartes.
error-too-many-games-from-here =
    { $minutes ->
        [one] Trop de parties ont été créées depuis ce réseau. Réessaie dans une minute.
       *[other] Trop de parties ont été créées depuis ce réseau. Réessaie dans { $minutes } minutes.
    }
error-too-many-demos-from-here =
    { $minutes ->
        [one] Trop de démos ont été lancées depuis ce réseau. Réessaie dans une minute.
       *[other] Trop de démos ont été lancées depuis ce réseau. Réessaie dans { $minutes } minutes.
    }
error-game-too-new = Cette partie vient d’un Human Stratego plus récent. Mets celui-ci à jour pour l’ouvrir.
error-just-woke = Le serveur sort de veille. Renvoie cette commande en recalculant son âge.
error-busy = Le serveur est occupé par d’autres grosses parties ou de gros fichiers. Réessaie dans quelques minutes.
error-not-saved = Ce n’est pas enregistré : le disque du serveur est peut-être plein. Fais de la place, puis réessaie.
error-damaged = La base de données du serveur est endommagée, donc cela n’a pas fonctionné. La personne qui gère le serveur doit l’arrêter et lancer `human-stratego restore`, qui rétablit la dernière sauvegarde.
error-internal = Le serveur a eu un problème. Réessaie, et regarde sa fenêtre si cela continue.

device-iphone = iPhone { $number }
device-ipad = iPad { $number }
device-android = Android { $number }
device-computer = Ordinateur { $number }

address-public = Adresse publique
address-of-this-page = L’adresse de cette page
address-chosen-earlier = Choisie précédemment
address-hotspot = Point d’accès de cet ordinateur ({ $interface })
address-wifi = Wi-Fi ({ $interface })
address-local = Réseau local ({ $interface })
address-other = Réseau ({ $interface })
address-self-assigned = Aucun routeur n’a répondu ici ({ $interface })
address-virtual = VPN ou réseau virtuel, peu de chances de marcher ({ $interface })
