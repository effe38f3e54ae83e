print-briefing = Briefing
print-grid = Qui bat qui
print-taping = Plan de traçage
print-team-lists = Listes des équipes
print-slips = Fiches des animateurs
print-score-sheet = Feuille de score
print-deck =
    { $team_kind ->
        [colour] Cartes de l’équipe { $team_adjective }
       *[other] Cartes de l’équipe { $team }
    }
print-life = Vie
print-flags = { $team } : drapeaux
print-lives = { $team } : vies

print-how-to-play = Comment jouer
print-special-cards =
    { $cardless ->
        [yes] Grades spéciaux
       *[no] Cartes spéciales
    }
print-supplies = Matériel

print-grid-how = Cherche l’attaquant à gauche, et l’autre en haut.

print-score-sheet-how =
    { $jail ->
        [yes] Note, par grade, les prisonniers de chaque équipe au coup de sifflet.
       *[no] Note, par grade, les prises de chaque équipe.
    } Pour saisir ces nombres plus tard, lance la manche, finis-la, puis entre le décompte de chaque équipe.
print-flag-wins = gagne
print-adjustments = Corrections
print-round-points = Points de la manche
print-points-so-far =
    { $rounds ->
        [yes] Manches gagnées
       *[no] Total des points
    }

print-slip-code = Code d’accès
print-slip-type = Ou va sur { $address } et tape { $code }.
print-slip-leader = Ce code commande toute la partie, alors garde-le dans ta poche.
print-slip-scan = Scanne ce code avec ton téléphone, et ne le montre pas aux enfants.
print-slip-wifi = Reste sur ce Wi-Fi, même sans Internet :
print-slip-none = Pas encore de code d’accès, car l’ordinateur du meneur n’est sur aucun réseau. Rejoins le Wi-Fi et réimprime cette page.

print-taping-how = Des cases de 75 cm font un plateau de 7,5 m. Colle 11 lignes dans chaque sens, barre les huit cases de lac, et écris les lettres et les numéros sur les bords.
print-taping-rows =
    { $team_kind ->
        [colour] L’équipe { $team_adjective } occupe les rangées { $from } à { $to }
       *[other] L’équipe { $team } occupe les rangées { $from } à { $to }
    }
print-taping-board = Le plateau
print-taping-lake = lac

print-teams = Équipes
print-teams-out = Départ
print-teams-back = Retour
print-teams-captain = chef

results-title = Résultats
results-demo = (démo)
results-round = Manche
results-game = Partie
results-ended-by = Fin
results-won-by = Vainqueur
results-total = Total
results-place = Rang
results-rounds-won = Manches gagnées
results-jail-points = Une équipe marque pour les prisonniers qu’elle détient à la fin de la manche.
results-chart = Le score au fil de la soirée
results-awards = Trophées
results-every-report = Toutes les saisies
results-every-report-note = Voici ce qui a été noté sur le moment. Quand une équipe a été comptée, son dernier décompte fait foi.
results-reports-of = Saisies de la manche { $round }
results-undone = (annulé)
results-came-late = (reçu après validation)
results-winner =
    { $team_kind ->
        [colour] Victoire de l’équipe { $team_adjective }
       *[other] Victoire pour { $team }
    }
results-draw = Match nul
results-so-far = Score provisoire
results-round-drawn = Égalité
results-estimate = Estimation : pas compté
results-not-confirmed = Non validée
results-by-time = Temps
results-by-flag =
    { $carried ->
        [yes] Drapeau ramené
       *[no] Drapeau
    }
results-by-capture = Prise
results-by-leader = Meneur
results-by-resignation = Abandon
results-by-no-move = Blocage

spreadsheet-game = Partie
spreadsheet-team = Équipe
spreadsheet-cards-taken =
    { $jail ->
        [yes] Prisonniers détenus
       *[no] Cartes prises
    }
spreadsheet-card-points =
    { $jail ->
        [yes] Points des prisonniers
       *[no] Points des cartes
    }
spreadsheet-flag-points = Points du drapeau
spreadsheet-adjustments = Corrections
spreadsheet-points = Points
spreadsheet-result = Résultat
spreadsheet-reasons = Motifs des corrections
spreadsheet-note = Remarque
spreadsheet-won = Victoire
spreadsheet-lost = Défaite
spreadsheet-not-settled = En suspens
spreadsheet-late-reports = Saisies en retard

supply-decks =
    { $cards ->
        [one] { $teams } paquets de { $cards } carte
       *[other] { $teams } paquets de { $cards } cartes
    }
supply-bags = { $teams } sacs pour piocher
supply-jails = Corde ou plots pour la prison de chaque camp
supply-whistle = Un bon sifflet
supply-bibs = Chasubles ou foulards
supply-markers = Rubalise pour camps et limites
supply-torches = Lampes de poche
supply-first-aid = Une trousse de secours
supply-pens = Stylos
supply-tape = 180 m de ruban adhésif
supply-measure = Un mètre ruban
supply-cones = Des plots pour les joueurs manquants
