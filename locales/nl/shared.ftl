shared-looking-advice = Controleer of dit toestel wifi of mobiele data heeft. Deze pagina blijft het proberen.
