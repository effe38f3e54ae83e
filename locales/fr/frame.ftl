frame-not-started = Cette page n’a pas démarré. Retrouve du réseau et recharge-la.
frame-too-old = Ce navigateur est trop ancien pour le jeu. Mets-le à jour, ou change de téléphone.
frame-needs-browser = Il faut JavaScript, et au moins iOS 15.4, Chrome 90, Samsung Internet 15 ou Firefox 98.
frame-demo = Démo
frame-tabs = Sections de cette page

frame-seconds = { $count } s
frame-minutes = { $count } min
frame-hours = { $count } h

frame-live = Direct
frame-connecting = Connexion
frame-away = Coupé
frame-away-for = Coupé { $time }
frame-waiting-count = { $count } en attente
frame-not-saving = Non enregistré
frame-disk-full = Rien n’est enregistré : fais de la place sur le serveur
frame-no-answer = Le serveur est injoignable. Vérifie la connexion, puis réessaie.
frame-failed = Ça n’a pas marché

frame-bad-link = Ce lien ne marche pas
frame-joining = Connexion à la partie
frame-looking = Recherche de la partie
frame-looking-advice = Mets-toi sur le même Wi-Fi que l’ordinateur du meneur. Cette page réessaie toute seule.
frame-unsent = Pas encore envoyé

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

frame-assumed-set-up = Préparation, a priori
frame-assumed-running = En cours, a priori
frame-assumed-round-over = Manche finie, a priori
frame-assumed-release-in = { $card } dans env. { $time }
frame-assumed-released = { $cards } en jeu, a priori

frame-waiting = En attente
frame-saved = Enregistré
frame-refused = Refusé
frame-refusal =
    Refusé : { $label }{ $others ->
        [0] {""}
        [one] , et { $others } autre
       *[other] , et { $others } autres
    }
frame-dismiss = Fermer
frame-undone = Annulé : { $label }
frame-timed-out = Le serveur n’a pas répondu à temps. Regarde si c’est passé, sinon réessaie.

frame-undo-title = Annuler « { $label } » ?
frame-undo-before-start = C’était avant le début de la manche.
frame-undo-before-end = C’était avant la fin de la manche : annuler peut changer le score.
frame-undo-required = Cela retire la carte { $card } du jeu.
frame-undo-import-cards = Certains de ces joueurs ont une carte : elle retourne au paquet.
frame-undo-import-edits = Tu as modifié la liste depuis. Ces joueurs seront retirés malgré tout.
frame-undo-shuffle-cards = Si des cartes ont été distribuées depuis le mélange, ceux qui changent d’équipe rendent la leur.
frame-undo-confirm = Oui, annuler
frame-undo-keep = Garder

frame-list-title = Depuis cet appareil
frame-list-empty = Rien pour l’instant. Hors réseau, tes saisies attendent ici et partent toutes seules.
frame-no-storage = Ce navigateur ne garde rien. Laisse la page ouverte jusqu’à ce que tout soit enregistré.
frame-sound = Activer les sons
frame-device-name = Nom de cet appareil pour le meneur
frame-device-example = Tél. de Sam
frame-device-named = Cet appareil s’appelle « { $name } »

frame-heard-start = J’ai entendu siffler
frame-heard-end = J’ai entendu siffler la fin
frame-heard-release = J’ai entendu 3 coups : { $card }
frame-heard-pause = Le jeu est en pause
frame-heard-resume = Le jeu reprend
frame-heard-call-over = L’appel est terminé
frame-heard-overtime = On joue encore
frame-heard-next-round = Passer à la manche { $round }
frame-heard-extra-round = Le meneur ajoute une manche
frame-heard-which = On a encore sifflé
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
frame-heard-so-soon = Déjà ?
frame-heard-so-soon-advice = Tu viens d’appuyer sur « { $label } ».
frame-take-back = Annuler « { $label } »

frame-erased-label = Une saisie
frame-erased-name = Retardataire
frame-erased-device = Un téléphone
frame-erased-reason = Effacé
