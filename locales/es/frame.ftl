frame-not-started = La página no se cargó. Busca señal y recárgala.
frame-too-old = Este navegador es demasiado antiguo. Actualízalo o usa otro teléfono.
frame-needs-browser = Hace falta JavaScript y, como mínimo, iOS 15.4, Chrome 90, Samsung Internet 15 o Firefox 98.
frame-demo = Demo
frame-tabs = Secciones de la página

frame-seconds = { $count } s
frame-minutes = { $count } min
frame-hours = { $count } h

frame-live = Conectado
frame-connecting = Conectando
frame-away = Sin señal
frame-away-for = Sin señal { $time }
frame-waiting-count = { $count } en cola
frame-not-saving = No guarda
frame-disk-full = No se guarda: libera espacio en el servidor
frame-no-answer = El servidor no responde. Revisa la conexión y prueba otra vez.
frame-failed = No ha funcionado

frame-bad-link = Este enlace no funciona
frame-joining = Entrando en la partida
frame-looking = Buscando la partida
frame-looking-advice = Conéctate al mismo wifi que el ordenador del director. La página sigue intentándolo.
frame-unsent = Esto aún no se ha enviado

frame-come-in = ¡Todos aquí ya!
frame-head-count = Pase de lista
frame-game-over = Fin del juego
frame-round-over = Fin de ronda
frame-move = Jugada { $move }
frame-set-up = Preparación
frame-about-to-start = A punto de empezar
frame-running = En juego
frame-paused = Pausa
frame-release-in = { $card } en { $time }
frame-released = { $cards } en juego

frame-assumed-set-up = Quizá en preparación
frame-assumed-running = Quizá en juego
frame-assumed-round-over = Quizá fin de ronda
frame-assumed-release-in = { $card } en { $time } aprox.
frame-assumed-released = { $cards } quizá en juego

frame-waiting = En cola
frame-saved = Guardado
frame-refused = Sin guardar
frame-refusal =
    Esto no se ha guardado: «{ $label }»{ $others ->
        [0] {""}
        [one] , ni { $others } aviso más
       *[other] , ni otros { $others } avisos
    }
frame-dismiss = Vale
frame-undone = Deshecho: { $label }
frame-timed-out = El servidor no ha respondido a tiempo. Mira si se ha hecho y, si no, prueba otra vez.

frame-undo-title = ¿Deshacer «{ $label }»?
frame-undo-before-start = Fue antes de empezar la ronda.
frame-undo-before-end = Fue antes de terminar la ronda, así que pueden cambiar los puntos.
frame-undo-required =
    { $card_kind ->
        [card] Así sale del juego { $card_definite }.
       *[other] Así sale del juego la carta { $card }.
    }
frame-undo-import-cards = Algunos de estos jugadores tienen carta, y volverá al mazo.
frame-undo-import-edits = Has cambiado la lista desde entonces. Estos jugadores se quitan, con todos sus cambios.
frame-undo-shuffle-cards = Si se repartió tras el sorteo, quienes cambien de equipo devuelven su carta.
frame-undo-confirm = Sí, deshacer
frame-undo-keep = Dejarlo

frame-list-title = Lo que has hecho en este dispositivo
frame-list-empty = Aún no has pulsado nada. Sin señal, lo que pulses espera aquí y se envía más tarde.
frame-no-storage = Este navegador no almacena nada. No cierres la página hasta que todo se guarde.
frame-sound = Con sonido
frame-device-name = El director ve este dispositivo como
frame-device-example = Teléfono de Ana
frame-device-named = Este dispositivo es «{ $name }»

frame-heard-start = He oído el pitido
frame-heard-end = He oído el pitido final
frame-heard-release = He oído tres pitidos: { $card }
frame-heard-pause = El juego está en pausa
frame-heard-resume = Sigue el juego
frame-heard-call-over = Ya han pasado lista
frame-heard-overtime = Aún se está jugando
frame-heard-next-round = Pasar a la ronda { $round }
frame-heard-extra-round = Hay una ronda más
frame-heard-which = He oído un pitido
frame-heard-which-title = ¿Qué pitido ha sido?
frame-heard-what-next = ¿Seguir o nueva ronda?
frame-heard-what-next-title = En este teléfono se acabó el tiempo
frame-heard-what-next-advice = Quizá no registró una pausa. Guíate por el silbato del director.
frame-heard-next-round-title = ¿Se está preparando la ronda { $round }?
frame-heard-next-round-advice =
    { $jail ->
        [yes] Cuenta antes los prisioneros de esta ronda. La siguiente empieza con las cárceles vacías y el mazo completo.
       *[no] Cuenta antes las cartas de esta ronda. La siguiente empieza con el mazo completo.
    }
frame-take-back = Anular «{ $label }»

frame-erased-label = Un aviso
frame-erased-name = Jugador nuevo
frame-erased-device = Un teléfono
frame-erased-reason = Borrado
