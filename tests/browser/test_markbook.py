"""The teacher's year on the site: classes, the inbox, the markbook, and what keeps them safe."""

import json
import re
from urllib.parse import parse_qs

from playwright.sync_api import expect

from farmwidgets.assignments import hand_in
from tests.support.browser import learning
from tests.support.browser.driving import NASTY, SIZES, downloaded, overflows, press, serious_faults
from tests.support.browser.pages import (
    CLIPBOARD,
    STAYS_IN,
    begin,
    choose_set,
    handed_in,
    make_class,
    paste,
    printed,
    stored_on_site,
)
from tests.support.browser.platform import Platform
from tests.support.course import NAMES, lesson
from tests.support.homework import SITE, Pupil, Teacher, zipped
from tests.support.practising import practise, sit
from tests.support.schooling import STORED

# On a slow machine the page has been idle for long enough to save a backup by itself. This forgets that backup.
BACKUP_IS_DUE = (
    """localStorage[Object.keys(localStorage).find((key) => key.includes("backup"))] = '{"isDue": true}'"""
)
FULL_DISK = """() => {
  const put = IDBObjectStore.prototype.put;
  window.makeRoom = () => (IDBObjectStore.prototype.put = put);
  IDBObjectStore.prototype.put = function () {
    this.transaction.abort();
    throw new DOMException("full", "QuotaExceededError");
  };
}"""


def drop(teacher, name, data):
    teacher.locator("input[multiple]").set_input_files(
        {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    )


def teaching(visit, site, **options):
    teacher = visit(site.page("assignments"), **CLIPBOARD, **options)
    teacher.on("dialog", lambda dialog: dialog.accept())
    return teacher


def marks(teacher):
    return teacher.locator(".markbook tbody td:not(.overall)")


def set_ticket(teacher):
    press(teacher, "Practice, tests")
    choose_set(teacher, "ticket", 3)
    press(teacher, "Make the link")
    return teacher.locator("input.link").input_value()


def test_a_week_from_the_register_to_the_backup(site, visit):
    teacher = teaching(visit, site)
    press(teacher, "New class")
    teacher.get_by_label("Name of the class").fill("7B")
    register = "Liste\nNom;Prénom;Né le\nMARTIN;Léa;01/02/14\nPETIT;Tom;02/03/14\nROY;<b>Zoé;03/04/14".encode(
        "cp1252"
    )
    teacher.locator("dialog input[type=file]").set_input_files(
        {"name": "a.csv", "mimeType": "text/csv", "buffer": register}
    )
    expect(teacher.locator(".register-preview li")).to_have_text(["Léa MARTIN", "Tom PETIT", "<b>Zoé ROY"])
    assert serious_faults(teacher) == []
    press(teacher, "Make the class")
    link = set_ticket(teacher)
    press(teacher, "All assignments")
    second_tab = teacher.context.new_page()
    second_tab.goto(site.page("assignments"))
    second_tab.locator(".class-tile").click()

    texts = {
        f"{name}/onlinetext.html": sit(Pupil(link, name), right).text
        for name, right in (("martin lea", 3), ("Tom Peti", 1))
    }
    drop(teacher, "all.zip", zipped(texts | {f"{NASTY}.jpg": bytes(20_000_000)}))
    expect(teacher.locator(".receipt")).to_have_text("2 hand-ins added.")
    expect(teacher.locator(".skipped")).to_contain_text(f"{NASTY}.jpg: skipped. It is a photo")
    expect(marks(second_tab)).to_have_text(["3/3", "in doubt", "missing"])
    assert serious_faults(teacher) == []
    teacher.locator(".doubts .suggested").click()
    expect(marks(second_tab)).to_have_text(["3/3", "1/3unfinished", "missing"])
    marks(second_tab).nth(1).click()
    expect(second_tab.locator("dialog .miss")).to_have_count(2)
    second_tab.close(run_before_unload=False)

    teacher.locator(".class-tile").click()
    teacher.locator(".copy-column").click()
    expect(teacher.locator(".copy-column")).to_contain_text("Copied")
    assert teacher.evaluate("navigator.clipboard.readText()") == "3\n1\n\n"
    assert serious_faults(teacher) == []
    press(teacher, "List the missing work")
    assert teacher.locator("dialog textarea").input_value().endswith(": <b>Zoé ROY")
    teacher.keyboard.press("Escape")
    press(teacher, "Tom PETIT")
    teacher.get_by_text("Rename, move, merge or split").click()
    assert serious_faults(teacher) == []
    for size in SIZES.values():
        teacher.set_viewport_size(size)
        assert not overflows(teacher)
    [page] = printed(teacher)
    assert (
        "1/3" in page.extract_text()
        and "Léa" not in page.extract_text()
        and "Rename" not in page.extract_text()
    )

    teacher.evaluate(BACKUP_IS_DUE)
    with teacher.expect_download() as saved:  # it is saved when the page next opens
        teacher.reload()
    expect(teacher.locator(".pupil-report h2")).to_have_text("Tom PETIT")
    drop(elsewhere := teaching(visit, site), saved.value.suggested_filename, saved.value.path().read_bytes())
    elsewhere.locator(".class-tile").click()
    expect(marks(elsewhere)).to_have_text(["3/3", "1/3unfinished", "missing"])
    marks(elsewhere).first.click()
    expect(elsewhere.locator("dialog .solution")).to_have_count(3)


def test_a_write_that_fails_is_never_called_added_and_can_be_saved_as_a_file(site, visit):
    teacher, names = teaching(visit, site), [f"Pupil {letter}" for letter in "ABCDEF"]
    make_class(teacher, "7B", names)
    link = set_ticket(teacher)
    teacher.evaluate(FULL_DISK)
    paste(teacher, sit(Pupil(link, names[0]), 2).text)
    expect(teacher.locator(".unkept")).to_contain_text("refused to store")
    expect(teacher.locator(".receipt")).to_have_count(0)
    (rescued := Teacher()).drop("a.farmwidgets", downloaded(teacher, "Save as a file").read_bytes())
    assert rescued.markbook()[names[0]] == [(2, 3)]

    teacher.evaluate("makeRoom(); localStorage.clear()")  # which forgets that a backup has just been saved
    with teacher.expect_download() as saved:
        paste(teacher, "\n".join(Pupil(link, name).text for name in names[1:]))
    expect(teacher.locator(".unkept")).to_have_count(0)
    assert saved.value.suggested_filename.endswith(".farmwidgets")
    teacher.reload()
    expect(teacher.locator(".pupil")).to_have_count(6)


def test_what_the_last_release_stored_is_moved(site, visit):
    old = json.loads((STORED / "assignments-1-every-kind.json").read_bytes())
    ticket, page = old["assignments"]["ticket"], visit(site.url)
    pupil, query = ticket["pupils"][0], ticket["link"].partition("?")[2]
    task = parse_qs(query)["task"][0]
    sittings = [{"key": pupil["sitting"], "name": pupil["name"]}]
    earlier = {
        "assignments": old["kept"],
        "assigned": [{"task": task, "page": "practice", "query": f"?{query}", "sittings": sittings}],
        f"assigned.{task}.{pupil['sitting']}": pupil["kept"]["record"],
    }
    page.evaluate(
        "(all) => Object.entries(all).forEach(([key, value]) => localStorage[`farmwidgets.${key}`] = JSON.stringify(value))",
        earlier,
    )
    page.goto(site.page("practice", f"?{query}"))
    press(page, f"Carry on as {pupil['name']}")
    expect(page.locator(".trail-map .done, .trail-map .missed").first).to_be_visible()
    page.goto(site.page("assignments", f"#{task}"))
    page.wait_for_function("() => !localStorage['farmwidgets.assignments']")
    page.on("dialog", lambda dialog: dialog.accept())
    page.reload()
    expect(page.locator(".pupil b")).to_have_text(list(ticket["findings"]["results"].values()))
    assert [key for key in page.evaluate("Object.keys(localStorage)") if task in key] == []
    assert sum(folder == "activity" for folder, *_ in stored_on_site(page, "book")) == len(old["assignments"])


def test_a_pupil_gives_their_name_once_and_carries_on_anywhere(site, visit):
    teacher, address = Teacher(), "https://school.example/hand-ins"
    first, second = (
        teacher.set(NAMES[0], code=code, send_to=address).replace(SITE, site.url) for code in ("OAK", "ELM")
    )
    tablet = visit(site.url, "tablet", also=[address], **CLIPBOARD)
    site.sent.clear()
    begin(tablet, first, "Léa Martin")
    assert not any("engines" in path for path, _ in site.sent)
    texts = [handed_in(tablet)]
    tablet.goto(second)
    press(tablet, "Start as Léa Martin")
    tablet.locator(".badge").wait_for()
    tablet.evaluate(FULL_DISK)
    learning.complete(tablet, lesson(1), "en", screens=2)
    expect(tablet.locator(".unkept")).to_contain_text("cannot keep your answers")
    texts.append(downloaded(tablet, "Save as a file").read_text("utf-8"))
    assert len({one.pupil for text in texts for one in hand_in.found_in(text)}) == 1

    tablet.context.route(
        address, lambda route: route.fulfill(body=route.request.post_data, content_type="text/plain")
    )
    press(tablet, "Hand in")
    with tablet.context.expect_page() as opened:
        press(tablet, "Send to school.example")
    teacher.paste(parse_qs(opened.value.inner_text("body"))["hand_in"][0])
    assert list(teacher.results) == ["Léa Martin"]

    phone = visit(second, "phone")
    phone.get_by_text("Did you begin on another device?").click()
    for text in texts:
        phone.get_by_label("Paste the text").fill(text)
        press(phone, "Carry on")
        phone.locator(".entrance .notice, .badge").wait_for()
    for _ in range(2):
        expect(phone.locator(".badge")).to_contain_text("Léa")
        expect(phone.locator(".trail-map .done")).to_have_count(2)
        phone.reload()


def test_a_teacher_chooses_skills_and_screens(site, visit):
    teacher = teaching(visit, site)
    make_class(teacher, "7B", ["Léa Martin"])
    teacher.get_by_label("Set only some screens").click()
    press(teacher, "Untick all")
    teacher.locator(".screen-choice input").nth(STAYS_IN - 1).check()
    press(teacher, "Make the link")
    begin(
        pupil := visit(site.url, "phone", **CLIPBOARD),
        teacher.locator("input.link").input_value(),
        "Léa Martin",
    )
    expect(pupil.locator(".trail-map button")).to_have_count(2)

    for name in ("All assignments", "Practice, tests", "Test", "Choose the skills"):
        press(teacher, name)
    teacher.get_by_label("Exam").select_option("brevet")
    expect(teacher.locator('[data-skill="exactly-k"]')).to_have_count(0)
    for skill in ("reach-grass", "marbles"):
        teacher.get_by_label("Exam").select_option("")
        teacher.locator(f'[data-skill="{skill}"]').click()
        teacher.locator(".sample [data-tab='2']").click()
        expect(teacher.locator(".sample [data-tab='2']")).to_have_attribute("aria-pressed", "true")
        assert serious_faults(teacher) == []
        press(teacher, "Add")
    expect(teacher.locator(".quiz-preview > li")).to_have_count(2)
    teacher.wait_for_timeout(400)  # a tap sooner, in the place where Add was, would count as a double tap
    teacher.locator(".quiz-preview [aria-label='Move down']").first.click()
    expect(teacher.locator(".quiz-preview li").first).to_contain_text("green marbles")
    assert serious_faults(teacher) == []
    press(teacher, "Make the link")
    press(teacher, "Copy an easier version’s link")
    begin(pupil, teacher.evaluate("navigator.clipboard.readText()"), "Léa Martin")
    expect(pupil.locator(".asking")).to_contain_text(
        re.compile(r"red marbles and \d+ blue marbles. You take")
    )
    pupil.locator(".answer").fill("0")
    paste(teacher, handed_in(pupil))
    teacher.locator(".pupil").wait_for()
    press(teacher, "All assignments")
    teacher.locator(".class-tile").click()
    expect(marks(teacher).first).to_contain_text("easier version")


def inside(visit, site, platform, **options):
    page = visit(platform.url, ready="iframe", also=[site.url], **options)
    frame = page.frame_locator("iframe").frame_locator("iframe")
    expect(frame.locator(".platform-name")).to_have_text("Léa Martin")
    return page, frame


def answer_inside(frame, text):
    frame.locator(".answer").fill(text)
    frame.locator(".answer").press("Enter")
    frame.locator(".doing .said").first.wait_for()


def right_answers(platform, link):
    """Works out the pupil's own version of the quiz from what the platform holds."""
    pupil = Pupil(link, "", platform={"student": "", "name": "A", "saved": platform.cmi["suspend_data"]})
    return [pupil.page._data(step)["attempts"][0]["answer"] for step in pupil.page.work.steps]


def test_marks_arrive_in_a_platform_and_from_there_in_the_markbook(site, visit, tmp_path):
    teacher = teaching(visit, site)
    make_class(teacher, "7B", ["MARTIN Léa"])
    link = set_ticket(teacher)
    press(teacher, "For a learning platform")
    package = downloaded(teacher, "Download the SCORM package").read_bytes()
    teacher.keyboard.press("Escape")
    with Platform(tmp_path, package) as platform:
        page, frame = inside(visit, site, platform, outages=True)
        frame.locator(".answer").fill("0")
        expect(frame.locator(".platform-status")).to_have_text("✓ Answers saved")
        answers = right_answers(platform, link)
        platform.is_down = True
        answer_inside(frame, answers[0])
        expect(frame.locator(".unkept")).to_contain_text("has not stored")
        platform.is_down = False
        frame.locator(".onward").click()
        answer_inside(frame, answers[1])
        expect(frame.locator(".platform-status")).to_have_text("✓ Answers saved")
        assert platform.score == (66.67, "incomplete")

        forged = {"farmwidgets": {"report": {"score": 100, "is_whole": True, "saved": "", "parts": []}}}
        page.evaluate("(message) => frames[0].postMessage(message, '*')", forged)
        page.wait_for_timeout(1500)
        assert platform.score == (66.67, "incomplete") and page.evaluate("faults") == []

        _, frame = inside(visit, site, platform, size="phone")
        expect(frame.locator(".lesson")).to_have_attribute("data-step", "2")
        answer_inside(frame, answers[2])
        expect(frame.locator(".platform-status")).to_have_text("✓ Answers saved")
        assert platform.score == (100, "completed")
        drop(teacher, "report.txt", platform.report().encode())
    expect(teacher.locator(".pupil")).to_contain_text("MARTIN Léa3 of 3 right")


def test_the_score_stays_true_when_a_platform_cannot_keep_the_work(site, visit, tmp_path):
    """The pupil's long practice all but fills the 4,096 characters. One long wrong answer is too much."""
    teacher = Teacher()
    teacher.do("hello", lang="en", site=site.url)
    pupil = Pupil(
        teacher.set_quiz("practice", NAMES[:1]), "", platform={"student": "", "name": "A", "saved": ""}
    )
    done, saved = 0, ""
    while pupil.do("report") or len(pupil.replied["report"]["saved"]) <= 4096:
        saved, done = pupil.replied["report"]["saved"], done + practise(pupil, 1)
    with Platform(tmp_path, teacher.downloaded("scorm")) as platform:
        platform.cmi["suspend_data"] = saved
        _, frame = inside(visit, site, platform)
        frame.locator(".skill").first.click()
        answer_inside(frame, "+".join(f"0.000{7**power % 10**8}" for power in range(20, 28)))
        expect(frame.locator(".platform-caution")).to_contain_text("your score still counts them all")
        expect(frame.locator(".platform-status")).to_have_text("✓ Answers saved")
        score = round(100 * (done - 1) / done, 2)
        assert platform.score[0] == score and len(platform.cmi["suspend_data"]) < len(saved)

        platform.cmi["suspend_data"] = saved[:-9]  # as a platform that cuts what it stores would leave it
        _, frame = inside(visit, site, platform)
        expect(frame.locator(".platform-caution")).to_contain_text("will not go down")
        frame.locator(".skill").first.click()
        answer_inside(frame, "0")
        expect(frame.locator(".platform-status")).to_have_text("✓ Answers saved")
        assert platform.score[0] == score
