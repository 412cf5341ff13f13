"""One of each kind of page that cardlab writes to a file."""

from cardlab.classroom import materials
from cardlab.classroom.report import make_report
from cardlab.course.plans import PLANS
from cardlab.course.syllabus import read_course
from cardlab.pages.export.course_pages import export_page
from tests.classes import whole_class


def exported(page_id):
    course = read_course()
    return export_page(course.page(page_id), course, course.page_ids)


def for_teachers(folder):
    """By the names of their files."""
    lessons = [*map(materials.find, ("casino-sides", "hearts-cancellation"))]
    whole_class(folder, 5, lessons)
    (folder / "cardlab-torn.json").write_text("{")
    return {
        **materials.worksheets(lessons).files,
        **materials.cards_for([]).files,
        **materials.score_sheets_for([]).files,
        **materials.plan_for().files,
        **materials.plan_for(PLANS[0]).files,
        "report.html": make_report(folder).page,
    }
