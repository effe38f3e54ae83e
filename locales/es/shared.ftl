shared-looking-advice = Comprueba que este dispositivo tiene wifi o datos móviles. La página sigue intentándolo.
