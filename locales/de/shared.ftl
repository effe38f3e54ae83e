shared-looking-advice = Prüfe, ob dieses Gerät WLAN oder mobile Daten hat. Die Seite versucht es weiter.
