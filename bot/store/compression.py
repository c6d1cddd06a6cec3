"""Makes a hand small. One is too short to teach zlib its words, so there is a preset dictionary."""

import zlib
from collections.abc import Sequence

PIECES = (
    *(rank + suit for rank in "23456789TJQKA" for suit in "cdhs"),
    *(f"{high}-{low}" for high in range(10) for low in range(high + 1)),
)
"""A piece in a stored deck is its place here, so a new piece goes at the end."""
_PLACES = {piece: place for place, piece in enumerate(PIECES)}

DICTIONARY = (
    b'{"target":100,"wager":0,"lead":"finisher","lead_double":true,"draw":true,"two_doubles":false,'
    b'"bonuses":true,"full_fish":true,"rule_13":true},{"ante":"usual","min_bet":"usual",'
    b'"Laid":[{"seat":0,"tiles":["6-6"],"end":null},{"seat":1,"tiles":["5-6"],"end":6}],'
    b'"Drew":[{"positions":[14],"seat":1}],"Knocked":[{"seat":0}],"Recounted":[{"dealt":[["0-0",'
    b'"1-1","2-2","3-3","4-4","5-5"]],"drawn":[]}],"Scored":[{"ending":"out","seat":0,"led":"0-1",'
    b'"values":[0,0],"charges":[],"goats":[]}],"Laid","Drew","Knocked","Recounted","Scored",'
    b'"game":"domino-poker","goat","irish","pineapple","omaha","Voted":[{"seat":0,"twice":true}],'
    b'"Discarded":[{"seat":0,"count":1}],"Threw":[{"seat":0,"pieces":[]}],"Discarded","Threw",'
    b'"kind":"ante","dead ante","straddle","all_in":true},"Mucked":[{"seat":1}],'
    b'{"setup":{"game":"holdem","stacks":[1000,1000],"rules":{"limit":"no-limit",'
    b'"hole_cards":"any","pot_limit":"standard","straddle":"off","antes":"each","entry":"post",'
    b'"showdown":"all","run_twice":false,"odds":false,"rabbit":false,"bomb_pots":"off",'
    b'"seven_two":"off"},'
    b'"posts":[{"seat":0,"kind":"small blind","amount":5},{"seat":1,"kind":"big blind",'
    b'"amount":10}],"small_blind":5,"min_bet":10,"big_bet":20,"max_bet":0,"sheet":{"scores":[],'
    b'"waiting":[],"carry":0,"leader":null},"bomb":false},"players":[],"chairs":[0,1,2,3,4,5],'
    b'"size":9,"button":0,"practice":false,"clock":45,"deck":[],"salt_source":"","seal":"",'
    b'"tournament":false}'
    b'{"order":["Began","Posted","Posted","Dealt","Received","Dealt","Received","Acted","Acted",'
    b'"Acted","Collected","Opened","Acted","Acted","Returned","Collected","Shown","Ranked","Shown",'
    b'"Ranked","Mucked","Awarded","Ended"],"Began":[{"setup":{"game":"holdem","stacks":[],'
    b'"bomb":false}}],"Posted":[{"seat":0,"kind":"small blind","amount":5}],'
    b'"Dealt":[{"positions":[0,6],"seat":0},{"positions":[1,7],"seat":1},{"positions":[2,8],'
    b'"seat":2},{"positions":[3,9],"seat":3},{"positions":[4,10],"seat":4},{"positions":[5,11],'
    b'"seat":5}],"Received":[{"seat":0,"pieces":["As","Kh"]},{"seat":1,"pieces":["Qd","Jc"]}],'
    b'"Collected":[{"pots":[20]},{"pots":[60]}],"Opened":[{"positions":[13,14,15],"street":"flop",'
    b'"pieces":["Ts","9h","8d"],"board":0},{"positions":[17],"street":"turn","pieces":["7c"],'
    b'"board":0},{"positions":[19],"street":"river","pieces":["6s"],"board":0}],'
    b'"Returned":[{"seat":0,"amount":10}],"Shown":[{"seat":0,"pieces":["5h","4d"],'
    b'"by_choice":false}],"Ranked":[{"seat":0,"best":["3c","2s"],"board":0}],"Awarded":[{"pot":0,'
    b'"contenders":[0,1],"shares":[[0,20]],"board":0}],"Ended":[{"stacks":[1000,1000]}]}'
    b'"Acted":[{"seat":2,"verb":"raise","added":20,"total":20,"all_in":false},'
    b'{"seat":3,"verb":"fold","added":0,"total":0,"all_in":false},'
    b'{"seat":4,"verb":"call","added":10,"total":10,"all_in":false},'
    b'{"seat":5,"verb":"bet","added":30,"total":30,"all_in":false},'
    b'{"seat":0,"verb":"check","added":0,"total":0,"all_in":false},{"seat":1,"verb":"'
)
"""It is part of the database's format: no stored hand can be read with any other."""


def pack_deck(deck: Sequence[str]) -> bytes:
    """Its length does not depend on its order, so it tells nothing once it is encrypted."""
    return bytes([len(deck), *map(_PLACES.__getitem__, deck)])


def unpack_deck(packed: bytes) -> tuple[tuple[str, ...], bytes]:
    """The deck, and the bytes that follow it. Damage raises ValueError."""
    try:
        end = 1 + packed[0]
        return tuple([PIECES[packed[at]] for at in range(1, end)]), packed[end:]
    except IndexError:
        raise ValueError("The stored deck is damaged.") from None


def compress(data: bytes) -> bytes:
    compressor = zlib.compressobj(zdict=DICTIONARY)
    return compressor.compress(data) + compressor.flush()


def decompress(packed: bytes | None) -> tuple[bytes, bytes]:
    """What was compressed, and the bytes that follow it. Damage raises ValueError."""
    decompressor = zlib.decompressobj(zdict=DICTIONARY)
    try:
        data = decompressor.decompress(packed or b"")
    except (zlib.error, TypeError) as error:
        raise ValueError("The compressed record is damaged.") from error
    if not decompressor.eof:
        raise ValueError("The compressed record is cut short.")
    return data, decompressor.unused_data
