"""`python -m cardlab.pages` regenerates the translations and notebooks/ in a checkout."""

from cardlab.language import CATALOGS, DATA
from cardlab.pages.maintenance import translations
from cardlab.pages.maintenance.examples import write_examples

if __name__ == "__main__":
    for code in (folder.name for folder in CATALOGS.iterdir() if folder.is_dir()):
        translations.update(code)
        translations.compiled_path(code).parent.mkdir(exist_ok=True)
        translations.compiled_path(code).write_bytes(translations.compiled(code))
        for problem in translations.problems(code):
            print(f"{code}/{problem}")
    write_examples(DATA / "notebooks")
