screen-live = Chrono et score
screen-teams = Les équipes
screen-briefing = Briefing
screen-reveal = Résultat de la manche
screen-finale = Final
screen-sent-shown =
    { $screen ->
        [teams] À l’écran : les équipes
        [short_briefing] À l’écran : briefing
        [briefing] À l’écran : briefing complet
        [race] À l’écran : résultat de la manche
        [reveal] À l’écran : chaque pile
        [finale] À l’écran : final
       *[live] À l’écran : chrono et score
    }
screen-board = Le plateau
screen-slide-number = { $number } sur { $count }
screen-done = Terminé
screen-next = Suivant
screen-back = Retour
screen-programmes = Sur le grand écran
screen-slides = Diapos
screen-to-full-briefing = Passer au briefing complet
screen-to-short-briefing = Passer au briefing court
screen-to-piles = Montrer plutôt chaque pile
screen-to-race = Montrer plutôt la course
screen-awards-off = Pour les trophées, active « Afficher les noms et les trophées ».
screen-race-saved = Le vainqueur est secret : les cartes de cette manche seront retournées pendant le final.
screen-none-open = Aucun grand écran n’est ouvert : personne ne voit encore ceci.
screen-none-open-hint = Le code du projecteur est dans « Aides ».
screen-open-here = Ouvrir le grand écran ici
screen-shown-here = Aucun grand écran n’est ouvert, alors les diapos s’affichent ici.

screen-task-teams = Afficher les équipes
screen-task-teams-note = Tous les noms sur le grand écran.
screen-keep-secret = Garder le vainqueur secret
screen-drop-secret = Réafficher les scores
screen-sent-secret = Scores masqués jusqu’au final
screen-sent-no-secret = Scores réaffichés

screen-own = Ajouter tes consignes au briefing
screen-own-title = Ton briefing
screen-own-how = Une règle par ligne. Elles vont sur les diapos et dans le kit imprimé.
screen-own-example =
    Restez de ce côté du ruisseau.
    Le camp rouge est au grand chêne.
    Rendez-vous devant le local.
screen-own-flag = Le drapeau (vide : règles habituelles)
screen-own-too-long = « { $start }… » est trop long pour une diapo. Fais des lignes de { $most } caractères au plus.
screen-own-too-many = Une diapo contient au plus { $most } lignes. Regroupe ou retire des lignes.
screen-own-sent = Briefing modifié

screen-hide-scores = Masquer les scores jusqu’au résultat
screen-show-ranks = Afficher les grades pris
screen-show-names = Afficher les noms et les trophées
screen-sound = Signaux sonores sur cet appareil
screen-sent-switched =
    { $on ->
        [yes] { $option } : oui
       *[no] { $option } : non
    }
