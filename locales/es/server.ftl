error-unknown-key = Este enlace no es válido o se cambió. Pide al director el nuevo código de acceso.
error-forbidden = Eso no es de tu puesto en esta partida. Pídeselo al director.
error-unknown-code = Ninguna partida tiene ese código. Lo encontrarás en la página del director, en «Ayudantes» y luego «Marcador».
error-too-many-commands = Son demasiadas órdenes a la vez. Espera un segundo y vuelve a enviarla.
error-too-many-guesses = Se han probado demasiadas claves o códigos incorrectos. Comprueba el tuyo con el director y prueba otra vez.
error-too-many-codes = Se están probando demasiados códigos. Prueba otra vez o abre el enlace del marcador.

error-no-such-route = No hay nada en esta dirección.
error-no-such-file = Ese archivo no existe.
error-no-such-game = Esta partida no está en este servidor. Pide al director un enlace nuevo.
error-no-such-round = Esa ronda no existe en esta partida.
error-no-such-role = Ese puesto no existe.
error-no-such-rulebook = Ese reglamento no existe. Los incluidos son { $built_in }.
error-no-such-address = Este ordenador no tiene ahora esa dirección. Elige una de la lista.

error-bad-field = Algo no está bien: { $detail }. No cambió nada.
error-bad-query = { $detail }.
error-not-json = Eso no es JSON: { $detail }.
error-not-websocket = Abre esto como WebSocket.
error-wrong-method = Esta dirección no admite ese método.
error-body-too-large = Eso supera los { $megabytes } MB, que es lo máximo que admite el servidor.
error-batch-too-large = En un lote caben como máximo { $most } órdenes. Envíalas en varios.
error-body-incomplete = Solo llegó una parte. Vuelve a enviarlo.

error-too-many-games = Este servidor está lleno. Elimina partidas antiguas.
error-full-for-visitors = Este servidor está lleno y ahora no admite más partidas. Elimina una tuya o avisa a quien lo administra.
error-too-many-demos = Hay demasiada gente probando la demo. Inténtalo en un rato. Sí puedes crear una partida.
error-kit-too-large = El material tendría más de { $most } cartas y vidas, y son demasiadas para imprimirlas. Cambia las reglas para que haya menos cartas.
error-too-many-games-from-here =
    { $minutes ->
        [one] Se han creado demasiadas partidas desde esta red. Inténtalo en un minuto.
       *[other] Se han creado demasiadas partidas desde esta red. Inténtalo en { $minutes } minutos.
    }
error-too-many-demos-from-here =
    { $minutes ->
        [one] Se han iniciado demasiadas demos desde esta red. Inténtalo en un minuto.
       *[other] Se han iniciado demasiadas demos desde esta red. Inténtalo en { $minutes } minutos.
    }
error-game-too-new = Esta partida se guardó con un Human Stratego más nuevo. Actualiza este para abrirla.
error-just-woke = El servidor acaba de reactivarse. Vuelve a enviarlo, con su antigüedad recalculada.
error-busy = El servidor está ocupado con otras partidas o archivos grandes. Inténtalo en unos minutos.
error-not-saved = No se guardó: puede que el disco del servidor esté lleno. Libera espacio y prueba otra vez.
error-damaged = La base de datos del servidor está dañada, así que esto no ha funcionado. Quien administre el servidor debe detenerlo y ejecutar `human-stratego restore`, que recupera la última copia de seguridad.
error-internal = Algo falló en el servidor. Prueba otra vez y, si sigue pasando, mira su ventana.

device-iphone = iPhone { $number }
device-ipad = iPad { $number }
device-android = Android { $number }
device-computer = Ordenador { $number }

address-public = Dirección pública
address-of-this-page = La dirección de esta página
address-chosen-earlier = Elegida antes
address-hotspot = Punto de acceso de este ordenador ({ $interface })
address-wifi = Wifi ({ $interface })
address-local = Red local ({ $interface })
address-other = Red ({ $interface })
address-self-assigned = Aquí no respondió ningún router ({ $interface })
address-virtual = VPN o virtual, difícil que funcione ({ $interface })
