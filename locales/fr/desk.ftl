desk-tab-score = Score
desk-tab-called-in = Prendre un rôle
desk-print-report = Bilan
desk-spreadsheet = Tableur
desk-spreadsheet-file = Résultats { $game }

desk-counted = Compté
desk-counted-unsent = Compté, pas envoyé
desk-estimate = Estimation
desk-so-far = Provisoire
desk-count = Compter
desk-accept = Accepter
desk-proposal = Le chef a compté { haul-summary }
desk-proposal-turned-down = Le décompte du chef a été refusé.
desk-no-proposal = Aucun décompte du chef n’est en attente.

desk-rounds = Manches
desk-round = Manche
desk-round-unfinished = en cours
desk-total = Total
desk-rounds-won = Manches gagnées

desk-review = À toi de décider
desk-review-empty = Rien à signaler.
desk-reports = Saisies
desk-reports-all = Tout voir
desk-reports-empty = Les saisies s’affichent ici dès qu’elles arrivent.
desk-undo-report = Annuler : { $report }
desk-restore = Rétablir
desk-restore-report = Rétablir : { $report }
desk-restore-sent = Rétabli : { $report }

desk-adjust = Corriger
desk-adjust-title =
    { $team_kind ->
        [colour] Corriger le score de l’équipe { $team_adjective }
       *[other] Corriger le score de l’équipe { $team }
    }
desk-adjust-purpose = Ceci sert aux bonus et aux pénalités. Pour corriger un décompte ou un drapeau, recompte la manche.
desk-adjust-direction = Ajouter ou retirer
desk-adjust-give = Ajouter des points
desk-adjust-take = Retirer des points
desk-adjust-points = Points
desk-adjust-round = Pour quelle manche ?
desk-adjust-reason = Motif
desk-adjust-save = Corriger le score
desk-adjust-sent =
    { $team_kind ->
        [colour] { $points } pour les { $team_plural } : { $reason }
       *[other] { $points } pour { $team } : { $reason }
    }

desk-trace-title = Détail de la manche { $round }
desk-trace-line = { $sender } : { $report }
desk-trace-late = Reçu après validation
desk-trace-all = Toutes les saisies

desk-stand-in = Quel rôle prendre
desk-stand-in-advice = Remplace ici un arbitre ou un chef d’équipe. On y voit des cartes secrètes : ne projette pas cette page.
desk-stand-in-base =
    { $team_kind ->
        [colour] Camp des { $team_plural }
       *[other] Camp « { $team } »
    }
desk-stand-in-side =
    { $team_kind ->
        [colour] Équipe { $team_adjective }
       *[other] Équipe { $team }
    }
