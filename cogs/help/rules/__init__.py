"""The pages of `/rules`, which teach a game to somebody who has never played it."""
