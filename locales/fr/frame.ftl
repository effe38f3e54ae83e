frame-not-started = Cette page n’a pas démarré. Retrouve du réseau et recharge-la.
frame-too-old = Ce navigateur est trop ancien pour le jeu. Mets-le à jour, ou change de téléphone.
frame-needs-browser = Il faut JavaScript, et au moins iOS 15.4, Chrome 90, Samsung Internet 15 ou Firefox 98.
frame-demo = Démo
frame-tabs = Sections de cette page

frame-seconds = { $count } s
frame-minutes = { $count } min
frame-hours = { $count } h

frame-live = Connecté
frame-connecting = Connexion
frame-away = Hors ligne
frame-away-for = Hors ligne { $time }
frame-waiting-count = { $count } en attente
frame-not-saving = Non enregistré
frame-disk-full = Rien n’est enregistré : fais de la place sur le serveur
frame-no-answer = Le serveur est injoignable. Vérifie la connexion, puis réessaie.
frame-failed = Ça n’a pas marché

frame-bad-link = Ce lien ne marche pas
frame-joining = Connexion à la partie
frame-looking = Recherche de la partie
frame-looking-advice = Mets-toi sur le même Wi-Fi que l’ordinateur du meneur. Cette page réessaie toute seule.
frame-unsent = Ces saisies n’ont pas encore été envoyées

frame-come-in = Rassemblement !
frame-head-count = Pointage
frame-game-over = Partie finie
frame-round-over = Manche finie
frame-move = Coup { $move }
frame-set-up = Préparation
frame-about-to-start = À vos marques
frame-running = En cours
frame-paused = Pause
frame-release-in = { $card } dans { $time }
frame-released = { $cards } en jeu

frame-assumed-set-up = Sans doute en préparation
frame-assumed-running = Sans doute en cours
frame-assumed-round-over = Manche sans doute finie
frame-assumed-release-in = { $card } dans env. { $time }
frame-assumed-released = { $cards } sans doute en jeu

frame-waiting = En attente
frame-saved = Enregistré
frame-refused = Non enregistré
frame-refusal =
    Ceci n’a pas été pris en compte : « { $label } »{ $others ->
        [0] {""}
        [one] , ni { $others } autre saisie
       *[other] , ni { $others } autres saisies
    }
frame-dismiss = OK
frame-undone = Annulé : { $label }
frame-timed-out = Le serveur n’a pas répondu à temps. Regarde si c’est passé, sinon réessaie.

frame-undo-title = Annuler « { $label } » ?
frame-undo-before-start = C’était avant le début de la manche.
frame-undo-before-end = C’était avant la fin de la manche : annuler peut changer le score.
frame-undo-required =
    { $card_kind ->
        [card] Cela retire { $card_definite } du jeu.
       *[other] Cela retire la carte { $card } du jeu.
    }
frame-undo-import-cards = Certains de ces joueurs ont une carte : elle retourne au paquet.
frame-undo-import-edits = Tu as modifié la liste depuis. Ces joueurs seront retirés, et leurs modifications seront perdues.
frame-undo-shuffle-cards = Si des cartes ont été distribuées depuis le mélange, ceux qui changent d’équipe rendent la leur.
frame-undo-confirm = Oui, annuler
frame-undo-keep = Garder

frame-list-title = Ce que tu as fait sur cet appareil
frame-list-empty = Tu n’as encore rien noté. Sans connexion, tes saisies attendent ici et partent plus tard.
frame-no-storage = Ce navigateur ne garde rien. Laisse la page ouverte jusqu’à ce que tout soit enregistré.
frame-sound = Activer les sons
frame-device-name = Nom de cet appareil pour le meneur
frame-device-example = Tél. de Sam
frame-device-named = Cet appareil s’appelle « { $name } »

frame-heard-start = J’ai entendu siffler
frame-heard-end = J’ai entendu siffler la fin
frame-heard-release = J’ai entendu siffler 3 fois : { $card }
frame-heard-pause = Le jeu est en pause
frame-heard-resume = Le jeu reprend
frame-heard-call-over = L’appel est terminé
frame-heard-overtime = On joue encore
frame-heard-next-round = Passer à la manche { $round }
frame-heard-extra-round = Le meneur ajoute une manche
frame-heard-which = J’ai entendu siffler
frame-heard-which-title = C’était quel signal ?
frame-heard-what-next = Même manche ou la suivante ?
frame-heard-what-next-title = Temps écoulé sur ce téléphone
frame-heard-what-next-advice = Il a peut-être raté une pause. Fie-toi au sifflet du meneur.
frame-heard-next-round-title = On prépare la manche { $round } ?
frame-heard-next-round-advice =
    { $jail ->
        [yes] Compte d’abord les prisonniers de cette manche. La suivante démarre avec les prisons vides et les paquets complets.
       *[no] Compte d’abord les cartes de cette manche. La suivante démarre avec les paquets complets.
    }
frame-take-back = Annuler « { $label } »

frame-erased-label = Une saisie
frame-erased-name = Retardataire
frame-erased-device = Un téléphone
frame-erased-reason = Effacé
