### Glossary. "Tu" for one reader, "vous" for several or for a team.
### captain: chef d'équipe, or chef (Capitaine is only the rank); leader: meneur; referee: arbitre; scorekeeper: marqueur
### scoreboard: grand écran; helpers: animateurs; base: camp; jail: prison; rank: grade; deck: paquet; captured cards: cartes prises
### game: partie; round: manche; duel: duel; tag: toucher, une touche (may not tag: ne peut pas attaquer)
### tap: appuyer; tap in: noter; track players: suivre les joueurs; deal: distribuer; swap: échanger
### count: décompte; report: saisie (the printed one: bilan); review list: « À toi de décider »; adjustment: correction
### roll call: appel; head count: pointage; surprise card: carte surprise; offline or out of range: hors ligne
### floor game: jeu au sol; its set-up: placement; a move: un coup; award: trophée; finale: le final; penalty: pénalité
### A built-in card is "l’Espion" or "leurs Espions". "De" and "à" never come before its article, since they would contract.
### A typed card follows "la carte", "notre", "votre", "leur" or "chaque", or stands alone, so nothing agrees or elides.
### A colour is "l’équipe bleue", or "les Bleus" where room is tight. A typed team may be "Les Loups": write "l’équipe X" or use no verb.
### 0 takes the [one] case.

product-name = Human Stratego
list-of = { $others } et { $last }
list-either = { $others } ou { $last }
action-close = Fermer
# Not « Annuler »: that is Undo, and the two stand side by side when an undo is confirmed.
action-cancel = Retour
action-ok = OK
action-save = Enregistrer
action-undo = Annuler
round-numbered = Manche { $round }
round-of-rounds = Manche { $round } sur { $rounds }
game-numbered = Partie { $round }
points-amount =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }

colour-red = Rouge
    .adjective = rouge
    .plural = Rouges
colour-blue = Bleu
    .adjective = bleue
    .plural = Bleus
colour-green = Vert
    .adjective = verte
    .plural = Verts
colour-yellow = Jaune
    .adjective = jaune
    .plural = Jaunes
colour-orange = Orange
    .adjective = orange
    .plural = Orange
colour-purple = Violet
    .adjective = violette
    .plural = Violets

role-leader = Meneur
role-scorekeeper = Marqueur
role-referee = Arbitre
role-scoreboard = Grand écran
role-captain =
    { $team_kind ->
        [colour] Chef des { $team_plural }
       *[other] Chef « { $team } »
    }

haul-summary =
    { $jail ->
        [yes]
            { $cards ->
                [one] { $cards } prisonnier
               *[other] { $cards } prisonniers
            }
       *[no]
            { $cards ->
                [one] { $cards } carte
               *[other] { $cards } cartes
            }
    }{ $flags ->
        [0] {""}
        [1] {" "}et le drapeau
       *[other] {" "}et { trace-flags }
    }, { points-amount }

# The brackets keep a colour from having to agree with the card.
verdict-side-team = { $card } ({ $team })
verdict-side-player = { $player } ({ $card })
verdict-takes = { $winner } bat { $loser }
verdict-both-lose = { $tagger } et { $tagged } : les deux perdent
verdict-jails = { $winner } envoie { $loser } en prison
verdict-both-jailed = { $tagger } et { $tagged } vont en prison
verdict-walk-away = { $tagger } et { $tagged } font match nul

mark-tagger-wins = gagne
mark-tagged-wins = perd
mark-both-lose = les 2
mark-walk-away = nul
mark-referee-decides = arb.
mark-cannot-tag = non
