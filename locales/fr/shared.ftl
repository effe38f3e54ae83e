shared-looking-advice = Vérifie que cet appareil a du Wi-Fi ou des données mobiles. Cette page réessaie toute seule.
