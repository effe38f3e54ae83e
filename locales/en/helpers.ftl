### The leader's Helpers tab.

## Roles and their join codes

helpers-job-captain = Hands out the cards at the base
helpers-job-captain-floor = Sets up and moves the pieces
helpers-job-referee = Optional. Taps in the tags that they see
helpers-job-scorekeeper = Optional. Checks the counts for you
helpers-job-scoreboard = Optional. Shows the game on a projector
helpers-job-leader = Puts this page on another phone
helpers-stand-in = Do a helper’s job yourself
helpers-stand-in-note = Use a captain’s or a referee’s page from here.
helpers-trouble = A code does not open
helpers-joined = { $count } connected
helpers-show-code = Show the code
helpers-replace-title = Replace this code?
helpers-replace-text = Every device that joined with it loses access at once, and printed copies stop working. A helper who scans the new code keeps their unsent reports.
helpers-replace-confirm = Replace it
helpers-type-code = On the projector’s computer, go to { $address } and type { $code }
helpers-qr = Join code
helpers-scan = Scan with the phone’s camera, and stay connected to this Wi-Fi.
helpers-scan-anywhere = Scan with the phone’s camera. Any Wi-Fi or mobile data will do.
helpers-share = Share the link
helpers-share-text = Your page for { $game }: { $role }. Keep this link to yourself.
helpers-share-failed = This device would not share it. Copy the link below instead.
helpers-no-code = There is no code yet, because no network reaches this computer.
helpers-link = Or send the link
helpers-open-here = Open on this device
helpers-replace = Replace this code

## Devices

helpers-devices = Devices
helpers-this-device = { $device } (this one)
helpers-in-touch = Connected
helpers-last-heard = Offline for { $time }
helpers-forget = Stop waiting for it
helpers-reports-waiting =
    { $count ->
        [one] { $count } report waiting
       *[other] { $count } reports waiting
    }

## The connection

helpers-reached =
    { $count ->
        [one] { $count } phone got through.
       *[other] { $count } phones got through.
    }
helpers-moved-text = Phones that joined at { $address } cannot reach it. Go back to that network if you can. If not, read their waiting reports off their screens, and have them scan again.
helpers-connection = Connection
helpers-no-network = No network reaches this computer. Join a Wi-Fi or a phone’s hotspot, and the codes appear by themselves. You can also run the whole game from here.
helpers-moved = This computer’s address has changed.
helpers-moved-accept = Use the new address
helpers-addresses = The address in the join codes
helpers-not-reached = No phone has got through yet.
helpers-advice = If a code does not open, try these in turn.
helpers-advice-same-wifi = Put the phone on the same Wi-Fi as this computer.
helpers-advice-no-internet = If it says that the Wi-Fi has no internet, choose to stay connected, or turn mobile data off.
helpers-advice-nearby-devices = On Android, give the browser the “Nearby devices” permission in the phone’s settings.
helpers-advice-scanner = If a scanner or chat app opened the link itself, open it in Safari or Chrome instead.
helpers-advice-address = Pick another address above, and turn off any VPN.
helpers-advice-firewall = Allow human-stratego through this computer’s firewall. Windows asks only once.
helpers-advice-guest-wifi = A guest Wi-Fi keeps devices apart. Use a phone’s hotspot instead.
