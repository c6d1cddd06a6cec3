"""What Russian and Spanish speakers type means what its English means."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.games.dominoes.typed_plays import read_play
from bot.games.pieces import read_cards
from bot.text.amounts import read_amount
from bot.text.durations import read_duration
from bot.text.language import speaking
from bot.text.phrases import Refusal
from bot.text.times import read_start

NAMED = {"min": 20, "half": 55, "pot": 110, "max": 900, "all": 990}
ZONE = ZoneInfo("Europe/Madrid")
TUESDAY_NOON = datetime(2027, 1, 5, 12, tzinfo=ZONE).timestamp()


def pairs(text):
    return [tuple(pair.strip().split(" = ")) for pair in text.split(";")]


def amount(typed, locale="en"):
    with speaking(locale):
        return read_amount(typed, big_blind=10, named=NAMED)


@pytest.mark.parametrize(
    ("typed", "english"),
    pairs("""1,5к = 1500; Олл-ин = all; оллин = all; ва-банк = all; всё = all; todo = all;
    полбанка = half; medio bote = half; банк = pot; el bote = pot; мин = min; Máximo = max;
    2 тыс. = 2000; 2,5 бб = 25; 3 ciegas = 30; до 250 фишек = 250; a 250 fichas = 250;
    1 млн = 1m; 2 millones = 2m"""),
)
def test_amounts(typed, english):
    assert amount(typed) == amount(english)


def test_the_marks_in_a_number_follow_the_language():
    assert (amount("1.000", "es"), amount("1,000"), amount("1 000", "ru")) == (1000, 1000, 1000)
    assert (amount("1,250k", "es"), amount("1.250k")) == (1250, 1250)
    assert (amount("2 mil", "es"), amount("2 mil")) == (2000, 2_000_000)
    for typed, locale in (("1.000", "en"), ("1,000", "es"), ("1,000", "ru")):
        with pytest.raises(Refusal, match="could mean 1 or 1000"):
            amount(typed, locale)


@pytest.mark.parametrize(
    ("typed", "english"),
    pairs("""дубль 6 = 6-6; Дубль шесть = 6-6; doble seis = 6-6; doble blanco = 0-0;
    пусто-пусто = 0-0; seis cuatro = 6-4; 6х4 = 6-4; 6-4 на 6 = 6-4 on 6; 6-4 al seis = 6-4 on 6;
    9-4 en el doble nueve = 9-4 on 9-9; 4-4 и 1-1 = 4-4 1-1"""),
)
def test_tiles(typed, english):
    assert read_play(typed, None) == read_play(english, None)


@pytest.mark.parametrize(
    ("typed", "english"), pairs("А♠ К♥ = As Kh; Тс 9Н = Tc 9h; Д♦ В♣ = Qd Jc; Кs = Ks")
)
def test_cards(typed, english):
    assert read_cards(typed) == read_cards(english)


@pytest.mark.parametrize(
    ("typed", "english"),
    pairs("""45 сек = 45s; 2 минуты = 2m; 1ч 30м = 90m; полчаса = 30m; час = 1h; 3 дня = 3d;
    неделю = 7d; 2 horas y 15 minutos = 135m; una semana = 7d; hora y media = 90m; 3 días = 3d"""),
)
def test_lengths_of_time(typed, english):
    assert read_duration(typed) == read_duration(english)


@pytest.mark.parametrize(
    ("typed", "english"),
    pairs("""пт 20:00 = fri 8pm; viernes 20:00 = fri 8pm; в пятницу в 8 вечера = fri 8pm;
    el viernes a las 8 de la tarde = fri 8pm; завтра в 20:30 = tomorrow 20:30;
    mañana a las 9 de la mañana = tomorrow 9am; esta noche 9 = 9pm; sáb 21:00 = sat 9pm;
    miercoles 21:00 = wed 9pm; 9 января 20:00 = jan 9 8pm; 9 de enero 20:00 = jan 9 8pm;
    в следующий вторник 20:00 = next tue 8pm; через 30 минут = in 30m; через час = in 1h;
    en 2 horas = in 2h; через 2 дня = in 2d; когда соберутся = when full"""),
)
def test_times(typed, english):
    assert read_start(typed, ZONE, TUESDAY_NOON) == read_start(english, ZONE, TUESDAY_NOON)
