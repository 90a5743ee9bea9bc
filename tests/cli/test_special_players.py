import csv

from cli.main import main

SQUAD = """\
{club},Al Keeper,T,I,6,-1,,
{club},Ivo Star,S,II,10,0.5,11,
{club},Jo Free,F,nT,8,,,Shy
{club},Kai Frost,VMS,tT,4,,,
{club},Leo Mark,V 4*M,I,7 >12 [8],,,
"""
SHOWN = ("rows", "age", "level", "training_cost", "ceiling", "matches_m", "trait")


def test_special_players_survive_import_export_and_import(tmp_path, capsys):
    table = "club,name,rows,age,level,training_cost,ceiling,trait\n"
    table += SQUAD.format(club="Alpha") + SQUAD.format(club="Beta")
    for name in ("first", "second"):
        squads, league = tmp_path / f"{name}.csv", str(tmp_path / f"{name}.league")
        squads.write_text(table, encoding="utf-8")
        assert main(["new", league, "--squads", str(squads), "--rules", "oberfoul"]) == 0
        capsys.readouterr()
        assert main(["export", league, "squads"]) == 0
        table = capsys.readouterr().out
        lines = list(csv.DictReader(table.splitlines()))
        assert ["|".join(line[key] for key in SHOWN) for line in lines[:5]] == [
            "T|I|6|-1||0|",
            "S|II|10|0.5|11|0|",
            "F|nT|8|||0|Shy",
            "VMS|tT|4|||0|",
            "V|I|7|8|12|4|",
        ]
