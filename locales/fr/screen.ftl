screen-live = Chrono et score
screen-teams = Les équipes
screen-briefing = Briefing
screen-reveal = Résultat de la manche
screen-finale = Final
screen-sent-shown =
    { $screen ->
        [teams] L’écran affiche les équipes
        [short_briefing] L’écran affiche le briefing
        [briefing] L’écran affiche le briefing complet
        [race] L’écran affiche le résultat de la manche
        [reveal] L’écran affiche les prises de chaque équipe
        [finale] L’écran affiche le final
       *[live] L’écran affiche le chrono et le score
    }
screen-board = Le plateau
screen-slide-number = { $number } sur { $count }
screen-done = Terminer
screen-next = Suivant
screen-back = Retour
screen-programmes = Sur le grand écran
screen-slides = Diapos
screen-to-full-briefing = Passer au briefing complet
screen-to-short-briefing = Passer au briefing court
screen-to-piles = Montrer plutôt une équipe à la fois
screen-to-race = Montrer plutôt carte par carte
screen-awards-off = Pour les trophées, active « Afficher les noms et les trophées ».
screen-race-saved = Le vainqueur est secret : les cartes de cette manche seront retournées pendant le final.
screen-none-open = Aucun grand écran n’est ouvert : personne ne voit encore ceci.
screen-none-open-hint = Le code du projecteur est dans « Animateurs ».
screen-open-here = Ouvrir le grand écran ici
screen-shown-here = Aucun grand écran n’est ouvert, alors les diapos s’affichent ici.

screen-keep-secret = Garder le vainqueur secret
screen-drop-secret = Réafficher les scores
screen-sent-secret = Scores masqués jusqu’au final
screen-sent-no-secret = Scores réaffichés

screen-own = Décrire les limites et les camps
screen-own-title = Ton terrain de jeu
screen-own-how = Écris une phrase par ligne. Elles iront sur une diapo et dans les règles imprimées.
screen-own-example =
    Restez de ce côté du ruisseau.
    Le camp rouge est au grand chêne.
    Rendez-vous devant le local.
screen-own-flag = Tes règles pour le drapeau. Laisse vide pour garder les règles habituelles.
screen-own-too-long = « { $start }… » est trop long pour une diapo. Fais des lignes de { $most } caractères au plus.
screen-own-too-many = Une diapo contient au plus { $most } lignes. Regroupe ou retire des lignes.
screen-own-sent = Ta description du terrain de jeu

screen-hide-scores = Masquer le score jusqu’à l’annonce d’un résultat
screen-show-ranks = Afficher les cartes qui ont été prises
screen-show-names = Afficher les noms et les trophées
screen-sound = Jouer les coups de sifflet sur cet appareil
screen-sent-switched =
    { $on ->
        [yes] { $option } : oui
       *[no] { $option } : non
    }
