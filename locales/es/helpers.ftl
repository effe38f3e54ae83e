helpers-job-captain = Reparte las cartas en la base
helpers-job-captain-floor = Coloca y mueve las piezas
helpers-job-referee = Opcional. Anota los toques que ve
helpers-job-scorekeeper = Opcional. Revisa los recuentos por ti
helpers-job-scoreboard = Opcional. Muestra el juego en un proyector
helpers-job-leader = Abre esta página en otro teléfono
helpers-stand-in = Cubrir el puesto de un ayudante
helpers-stand-in-note = Usa desde aquí la página de un jefe o de un árbitro.
helpers-trouble = Un código no se abre
helpers-joined =
    { $count ->
        [one] { $count } conectado
       *[other] { $count } conectados
    }
helpers-show-code = Ver el código
helpers-replace-title = ¿Cambiar este código?
helpers-replace-text = Los dispositivos que entraron con él quedan fuera al instante, y las copias impresas dejan de servir. Quien escanee el nuevo conserva sus avisos sin enviar.
helpers-replace-confirm = Cambiarlo
helpers-type-code = En el ordenador del proyector, abre { $address } y escribe { $code }
helpers-qr = Código de acceso
helpers-scan = Escanéalo con la cámara del teléfono y no salgas de este wifi.
helpers-scan-anywhere = Escanéalo con la cámara del teléfono. Sirve cualquier wifi o los datos móviles.
helpers-share = Compartir enlace
helpers-share-text = Tu página para { $game }: { $role }. No le pases este enlace a nadie.
helpers-share-failed = Este dispositivo no pudo compartirlo. Copia el enlace de abajo.
helpers-no-code = Aún no hay código, porque este ordenador no está en ninguna red.
helpers-link = O envía el enlace
helpers-open-here = Abrir aquí
helpers-replace = Cambiar este código

helpers-devices = Dispositivos
helpers-this-device = { $device } (este)
helpers-in-touch = Conectado
helpers-last-heard = Sin señal desde hace { $time }
helpers-forget = Dejar de esperarlo
helpers-reports-waiting =
    { $count ->
        [one] { $count } aviso en cola
       *[other] { $count } avisos en cola
    }

helpers-reached =
    { $count ->
        [one] { $count } teléfono se ha conectado.
       *[other] { $count } teléfonos se han conectado.
    }
helpers-moved-text = Los teléfonos que entraron por { $address } ya no conectan. Vuelve a esa red si puedes. Si no, lee en sus pantallas los avisos en cola y pide que escaneen otra vez.
helpers-connection = Conexión
helpers-no-network = Este ordenador no está en ninguna red. Conéctalo a un wifi o al punto de acceso de un teléfono y los códigos saldrán solos. También puedes llevar toda la partida desde aquí.
helpers-moved = La dirección de este ordenador cambió.
helpers-moved-accept = Usar la nueva dirección
helpers-addresses = La dirección de los códigos de acceso
helpers-not-reached = Aún no se ha conectado ningún teléfono.
helpers-advice = Si un código no se abre, prueba esto por orden.
helpers-advice-same-wifi = Conecta el teléfono al mismo wifi que este ordenador.
helpers-advice-no-internet = Si dice que el wifi no tiene internet, elige mantener la conexión o apaga los datos móviles.
helpers-advice-nearby-devices = En Android, da al navegador el permiso «Dispositivos cercanos» en los ajustes.
helpers-advice-scanner = Si una aplicación de escáner o de chat abre el enlace por su cuenta, ábrelo en Safari o Chrome.
helpers-advice-address = Elige otra dirección arriba y apaga cualquier VPN.
helpers-advice-firewall = Permite human-stratego en el cortafuegos de este ordenador. Windows solo lo pregunta una vez.
helpers-advice-guest-wifi = Un wifi de invitados aísla los dispositivos. Usa el punto de acceso de un teléfono.
