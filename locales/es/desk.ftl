desk-tab-score = Puntos
desk-tab-called-in = Cubrir un puesto
desk-print-report = Informe
desk-spreadsheet = Excel
desk-spreadsheet-file = Resultados de { $game }

desk-counted = Contado
desk-counted-unsent = Contado, sin enviar
desk-estimate = Estimado
desk-so-far = Por ahora
desk-count = Contar
desk-accept = Aceptar
desk-proposal = El jefe ha contado { haul-summary }
desk-proposal-turned-down = El recuento del jefe se rechazó.
desk-no-proposal = No hay ningún recuento del jefe pendiente.

desk-rounds = Rondas
desk-round = Ronda
desk-round-unfinished = por ahora
desk-total = Total
desk-rounds-won = Rondas ganadas

desk-review = Tienes que decidir
desk-review-empty = Todo parece en orden.
desk-reports = Avisos
desk-reports-all = Ver todos
desk-reports-empty = Los avisos aparecen aquí al llegar.
desk-undo-report = Deshacer: { $report }
desk-restore = Restaurar
desk-restore-report = Restaurar: { $report }
desk-restore-sent = Restaurado: { $report }

desk-adjust = Ajustar
desk-adjust-title =
    { $team_kind ->
        [colour] Ajustar los puntos del equipo { $team_adjective }
       *[other] Ajustar los puntos del equipo { $team }
    }
desk-adjust-purpose = Esto es para puntos extra y sanciones. Para corregir un recuento o una bandera, vuelve a contar la ronda.
desk-adjust-direction = Sumar o restar
desk-adjust-give = Sumar puntos
desk-adjust-take = Restar puntos
desk-adjust-points = Puntos
desk-adjust-round = ¿En qué ronda?
desk-adjust-reason = Motivo
desk-adjust-save = Ajustar los puntos
desk-adjust-sent =
    { $team_kind ->
        [colour] { $points } para el equipo { $team_adjective }: { $reason }
       *[other] { $points } para { $team }: { $reason }
    }

desk-trace-title = Ronda { $round }, aviso por aviso
desk-trace-line = { $sender }: { $report }
desk-trace-late = Llegó tras confirmar
desk-trace-all = Todos los avisos

desk-stand-in = Qué puesto cubrir
desk-stand-in-advice = Haz de árbitro o de jefe desde aquí. Se ven cartas secretas, así que no lo proyectes.
desk-stand-in-base =
    { $team_kind ->
        [colour] Base de los { $team_plural }
       *[other] Base de { $team }
    }
desk-stand-in-side =
    { $team_kind ->
        [colour] Equipo { $team_adjective }
       *[other] Equipo { $team }
    }
