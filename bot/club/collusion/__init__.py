"""Finds collusion in finished hands. It is pure: users and facts in, flags out.

Each decision against one opponent is graded by the share of random hands that the player's own
beats. Their choices against each partner are compared with those against everyone else in the same
hands, so a calling station is not suspect for calling. At a table of two, the comparison is with
the range of honest styles alone. The result is a Bayes factor (`likelihood`), which must pass a
threshold for its kind (`flagging`). One more rule needs no hidden card: several large losses to one
member, each with a fold or a poor hand shown.

This is the only reader of hidden cards past `seen_by`. Admins play too, so those cards count only
in whole blocks of old hands (`blocks`), and asking before and after a hand tells nothing of it.
"""
