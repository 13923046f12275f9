-- A class as version 1 stored it. Every later version must open it, so it is never edited.
BEGIN TRANSACTION;
CREATE TABLE moves (
        id INTEGER PRIMARY KEY, at_table INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        round INTEGER NOT NULL, move TEXT NOT NULL, by_robot INTEGER NOT NULL);
INSERT INTO "moves" VALUES(1,1,1,'deal 1',0);
INSERT INTO "moves" VALUES(2,1,2,'roll 5 4 2 3',0);
INSERT INTO "moves" VALUES(3,1,2,'p1 bag A 4',0);
INSERT INTO "moves" VALUES(4,1,2,'p1 bag B 5',0);
INSERT INTO "moves" VALUES(5,1,3,'roll 1 1 3 4',0);
INSERT INTO "moves" VALUES(6,1,3,'p1 plant B 1',0);
CREATE TABLE pupils (
        id INTEGER PRIMARY KEY AUTOINCREMENT, room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
        name TEXT NOT NULL, token_hash TEXT UNIQUE);
INSERT INTO "pupils" VALUES(1,1,'Zoé','3c469e9d6c5875d37a43f353d4f88e61fcf812c66eee3457465a40b0da4153e0');
CREATE TABLE rooms (
        id INTEGER PRIMARY KEY AUTOINCREMENT, code TEXT NOT NULL UNIQUE, invitation TEXT NOT NULL,
        settings TEXT NOT NULL, used REAL NOT NULL);
INSERT INTO "rooms" VALUES(1,'49RZ9','TfHRti58oE7Lp2iEIK9IHWW8','{"game": 1, "lesson": "lesson-01-open-the-gate", "locked": false, "paused": false, "auto": true, "timer": 0, "hidden": false}',1.79817343539943552016e+09);
CREATE TABLE seats (
        at_table INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE, seat INTEGER NOT NULL,
        pupil INTEGER REFERENCES pupils ON DELETE SET NULL, PRIMARY KEY (at_table, seat));
INSERT INTO "seats" VALUES(1,0,1);
CREATE TABLE tables (
        id INTEGER PRIMARY KEY AUTOINCREMENT, room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
        game INTEGER NOT NULL, layout TEXT NOT NULL);
INSERT INTO "tables" VALUES(1,1,1,'{"game": "ferme", "name": "tiny", "sheet": "AA.\nBBB\n", "crops": ["potato", "radish", "carrot", "cabbage", "pumpkin"], "speakers": 1, "cats": 1, "harvest_boxes": 2, "market_boxes": 1, "cards_dealt": 1, "cards": [{"wants": {"potato": 2, "radish": 1}, "first": 9, "later": 6}]}');
CREATE TABLE teachers (key_hash TEXT PRIMARY KEY, used REAL NOT NULL);
CREATE TABLE work (
        pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE, lesson TEXT NOT NULL, record TEXT NOT NULL,
        PRIMARY KEY (pupil, lesson));
INSERT INTO "work" VALUES(1,'lesson-01-open-the-gate','{"version": 1, "step": 5, "name": "", "data": {"0.predict": {"guess": 50.0, "hand": [], "last": [], "trials": 0, "sum": 0, "squares": 0, "trail": []}, "5.numeric": {"wrong": [["1/2", 0]], "right": null, "help": 0}}}');
CREATE INDEX moves_in_order ON moves (at_table, round);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('rooms',1);
INSERT INTO "sqlite_sequence" VALUES('pupils',1);
INSERT INTO "sqlite_sequence" VALUES('tables',1);
COMMIT;
PRAGMA user_version = 1;
