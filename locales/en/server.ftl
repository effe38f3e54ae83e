### What the server says of requests, devices and addresses.

## Keys and codes

error-unknown-key = This link is not valid, or has been replaced. Ask the leader for the new join code.
error-forbidden = That is not your job in this game. Ask the leader to do it.
error-unknown-code = No game has that code. It is on the leader’s page, under Helpers and then Scoreboard.
error-too-many-commands = That was too many commands at once. Wait a second, then send it again.
error-too-many-guesses = Too many wrong keys or codes have been tried. Check yours with the leader, and try again.
error-too-many-codes = Too many codes are being tried. Try again, or open the scoreboard’s link.

## What was asked for is not there

error-no-such-route = There is nothing at this address.
error-no-such-file = There is no such file.
error-no-such-game = This game is not on this server. Ask the leader for a new link.
error-no-such-round = This game has no such round.
error-no-such-role = There is no such role.
error-no-such-rulebook = There is no such rulebook. Those built in are { $built_in }.
error-no-such-address = This computer does not have that address now. Pick one from the list.

## The request cannot be read. $detail is the parser's own account, in English.

error-bad-field = Something in that is not right: { $detail }. Nothing was changed.
error-bad-query = { $detail }.
error-not-json = That is not JSON: { $detail }.
error-not-websocket = Open this as a WebSocket.
error-wrong-method = This address does not take that method.
error-body-too-large = That is larger than { $megabytes } MB, which is the most that the server takes.
error-batch-too-large = A batch holds at most { $most } commands. Send them in several.
error-body-incomplete = Only part of that arrived. Send it again.

## The server cannot do it

error-too-many-games = This server is full. Delete some old games.
error-full-for-visitors = This server is full, so it takes no new games just now. Delete one of your own, or tell whoever runs it.
error-too-many-demos = Too many people are trying the demo just now. Try again in a while. You can still create a game.
error-kit-too-large = The kit would have more than { $most } cards and lives, which is too many to print. Change the rules so that the deck is smaller.
error-too-many-games-from-here =
    { $minutes ->
        [one] Too many games have been made from this network. Try again in a minute.
       *[other] Too many games have been made from this network. Try again in { $minutes } minutes.
    }
error-too-many-demos-from-here =
    { $minutes ->
        [one] Too many demos have been started from this network. Try again in a minute.
       *[other] Too many demos have been started from this network. Try again in { $minutes } minutes.
    }
error-game-too-new = This game was saved by a newer Human Stratego. Upgrade this one to open it.
error-just-woke = The server has just woken up. Send this again, with its age worked out afresh.
error-busy = The server is busy with other large games or files. Try again in a few minutes.
error-not-saved = This was not saved: the server’s disk may be full. Make room on it, then try again.
error-damaged = The server’s database is damaged, so this did not work. Whoever runs the server should stop it and run `human-stratego restore`, which goes back to the newest backup.
error-internal = Something went wrong in the server. Try again, and see its window if this goes on.

## A device that the leader has not named. $number counts a game's devices in order of arrival.

device-iphone = iPhone { $number }
device-ipad = iPad { $number }
device-android = Android { $number }
device-computer = Computer { $number }

## An address that join codes could carry. $interface is the system's name for it, such as wlan0.

address-public = Public address
address-of-this-page = The address of this page
address-chosen-earlier = Chosen earlier
address-hotspot = This computer’s hotspot ({ $interface })
address-wifi = Wi-Fi ({ $interface })
address-local = Local network ({ $interface })
address-other = Network ({ $interface })
address-self-assigned = No router answered here ({ $interface })
address-virtual = VPN or virtual, unlikely to work ({ $interface })
