import json

from bot.store import clubs, erasures, tables
from bot.store.database import Database


async def test_dropping_one_members_marks_leaves_the_rest_of_a_table_exactly_as_it_was(tmp_path):
    left = 1195.3000000000175
    state = {"opener": "gone", "spent_banks": {"gone": 3, "stays": 4}, "hand": None}
    state["waits_left"] = {"unseat gone": 5.0, "unseat stays": left}
    database = Database(tmp_path / "club.db")
    await database.open()
    try:
        async with database.transaction() as sql:
            await clubs.add_club(sql, 1, "micro")
            table = await tables.add(sql, 1, 10, False, 0)
            await tables.save(sql, table, 1, json.dumps(state), False, 10)
            await erasures.drop_marks(sql, 1, "gone")
        stored = json.loads(await database.reader.value("SELECT state FROM tables"))
    finally:
        await database.close()
    assert stored == {
        "opener": "",
        "spent_banks": {"stays": 4},
        "hand": None,
        "waits_left": {"unseat stays": left},
    }
