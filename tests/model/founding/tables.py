"""A small running league as a GM's tables, and short ways to found and export one."""

from model.founding.export_tables import export_sheets
from model.founding.found import LeagueSetup, create_league, plan_league
from model.spreadsheets.cells import text_grid
from model.spreadsheets.header import find_table
from model.spreadsheets.write import csv_text
from model.store.league_file import League

SQUADS = """club,name,rows,age,level,banned,hoeness,matches_v,trained,career_goals
Aue,Jan Berg,M,II,8,2,ja,5,1,31
Aue,Ole Tann,T,nT,0
Elm,=Kai Śliwa,S,I,5
Ried,Đuro Holt,V,III,4
Wied,Emre Ağa,A,I,6
"""
RESULTS = """matchday,home,away,home_goals,away_goals
1,Aue,Elm,3,2
1,Ried,Wied,0,0
2,Elm,Ried,1,0
2,Wied,Aue,2,2
"""
CLUBS = """Verein;Manager;E-Mail;Kasse;WP;Beliebtheit;Arzt;Talente;Punktabzug
Aue;Ida Roth;ida@example.org;-1.200;2,5;7;x;3;1
Elm
Ried
Wied
"""
CUP = """stage,home,away,result,winner
1,Aue,Elm,1:1
1,Elm,Aue,2:2,Aue
1,Ried,Wied,0:1
2,Wied,Aue
"""
CHAMPIONS = "Saison;Wettbewerb;Meister\n5;Meister;Alter SV\n6;Pokal;Aue\n"


def tables(*texts):
    return [find_table(text_grid(text, f"t{number}")) for number, text in enumerate(texts, 1)]


def findings(*texts, **setup):
    """Returns the faults and the notes of planning a league from these tables."""
    reported = plan_league(tables(*texts), LeagueSetup(language="en", **setup))[1]
    return list(map(str, reported.faults)), list(map(str, reported.notes))


def found(folder, *texts, **choices):
    setup = LeagueSetup(language="en", seed=1, **choices)
    plan, reported = plan_league(tables(*texts), setup)
    reported.refuse_faults()
    create_league(folder / "founded.league", plan, setup)
    return League.open(folder / "founded.league")


def exported(league, kind):
    return csv_text(export_sheets(league, [kind])[0])
