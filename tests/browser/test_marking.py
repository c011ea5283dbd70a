"""The grading page, from the files that a teacher drops to the gradebook that they download."""

import io
import json

import openpyxl
from playwright.sync_api import expect

from bunco.course.homework import File, Worksheets, mark_files
from bunco.spreadsheet import csv_text
from tests.browser.driving import PHONE

DROP = """(files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of files) {
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    }
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def workbook(made):
    book, content = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Name", "Version", "Q1", "Q2", "Q3"])
    for sheet in made.sheets:
        first, second, _ = sheet.questions
        typed = str(first.answer), float(second.mistakes[0][0]), '<img id="ran" src="x">'
        book.active.append([sheet.name, sheet.version, *typed])
    book.save(content)
    return File("responses.xlsx", content.getvalue())


def choose(page, *files):
    chosen = [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files]
    page.locator("input[name=files]").set_input_files(chosen)


def test_dropped_files_give_the_commands_gradebook(new_tab):
    made = Worksheets(["Zoë Núñez", '<b id="ran">Ada</b>'], chapters="3")
    key, answers = File("answer-key.csv", made.files()["answer-key.csv"]), workbook(made)
    tab = new_tab(viewport=PHONE)
    page = tab.open("book/marking.html")
    status = page.locator(".marking [role=status]")
    expect(page.locator("input[name=files]")).to_be_enabled()

    choose(page, key)
    expect(status).to_contain_text("Now add the class’s answers")
    page.evaluate(DROP, [[answers.name, list(answers.content)]])
    book = mark_files([answers], [key])
    expect(status).to_have_text(book.summary)
    with page.expect_download() as download:
        page.get_by_text("Download the gradebook").click()
    assert download.value.path().read_bytes() == book.csv().encode("utf-8-sig")
    assert page.locator("#ran").count() == 0 and not tab.scrolls_sideways()
    assert tab.access_faults("article") == []

    choose(page, File(answers.name, b"Name,Version,Q1\n"))
    expect(status).to_contain_text("no answers below the headings")
    expect(page.locator(".marking output")).to_be_empty()

    page.get_by_role("button", name="Start again").click()
    work = {"format": "three-dice-and-a-bell-work", "version": 1, "name": "Ada"}
    work["answers"] = {"2.1": {"typed": "1/512"}, "2.2": {"typed": "12", "verdict": "right"}}
    choose(page, File("bunco-work.json", json.dumps(work).encode()))
    expect(status).to_contain_text("The mean is 1.0")
    page.get_by_label("Chapters to grade").fill("1")
    page.get_by_label("Chapters to grade").press("Enter")
    expect(status).to_contain_text("The mean is 0.0")


def test_a_teacher_settles_the_report_s_queries_on_the_page(tab):
    made = Worksheets(["Ada", "Ben", "Cy"], chapters="3")
    ada, ben, cy = made.sheets
    rows = [["Name", "Version", "Q1", "Q2", "Q3"]]
    for sheet, version in (ada, ada.version), (ben, ben.version), (cy, ada.version):
        first, second, third = (float(question.answer) for question in sheet.questions)
        rows.append([sheet.name, version, first, second, third])
    page = tab.open("book/marking.html")
    status, download = page.locator(".marking [role=status]"), page.get_by_text("Download the")
    expect(page.locator("input[name=files]")).to_be_enabled()
    key = File("answer-key.csv", made.files()["answer-key.csv"])
    choose(page, key, File("answers.csv", csv_text(rows).encode()))

    expect(status).to_contain_text("held back")
    expect(page.locator(".marking caption").first).to_contain_text("held back")
    page.get_by_role("button", name=f"Grade as {cy.version}").click()
    expect(status).to_contain_text("Graded 3 of 3 submissions, with none for you to check.")
    expect(status).to_contain_text("The mean is 3.0 out of 3.")

    expect(page.locator("select[name=Q3]")).to_have_value("5")
    page.locator("select[name=Q3]").select_option("0")
    expect(status).to_contain_text("out of 2.")
    page.get_by_role("button", name="Undo: Columns chosen by you").click()
    expect(status).to_contain_text("out of 3.")
    with page.expect_download() as saved:
        download.click()
    assert saved.value.path().read_text(encoding="utf-8-sig").count(",1,1,1,3,3,") == 3
    assert tab.access_faults("article") == []
