"""A lab's cells, run as a kernel runs them: with their source kept, and their last value shown."""

import ast
import io
import linecache
from contextlib import redirect_stdout
from itertools import count

from cardlab.course.parts import Code
from cardlab.course.syllabus import read_course
from cardlab.language import speaking

_CELLS = count(1)


class Notebook:
    def __init__(self, lab_id, language="en"):
        with speaking(language):
            self.lab = read_course().page(lab_id)
        self.printed, self.shown = "", []
        self.names = {"__name__": "__main__", "display": self.shown.append}
        self.cells = [part.python for part in self.lab.parts if isinstance(part, Code)]

    def run(self, source):
        name = f"<cell {next(_CELLS)}>"
        linecache.cache[name] = len(source), None, source.splitlines(keepends=True), name
        tree = ast.parse(source)
        last = tree.body.pop().value if isinstance(tree.body[-1], ast.Expr) else None
        with redirect_stdout(io.StringIO()) as printed:
            exec(compile(tree, name, "exec"), self.names)
            value = last and eval(compile(ast.Expression(last), name, "eval"), self.names)
        self.printed += printed.getvalue()
        self.shown += [] if value is None else [value]
        return value

    def run_all(self, with_solutions):
        solutions = {task.starter: task.solution for task in self.lab.tasks.values()}
        for cell in self.cells:
            self.run(solutions.get(cell, cell) if with_solutions else cell)
        return self

    def run_definitions(self, source):
        """Run only a cell's imports, functions, classes and constants."""
        kinds = ast.Import | ast.ImportFrom | ast.FunctionDef | ast.ClassDef
        for statement in ast.parse(source).body:
            text = ast.unparse(statement)
            if isinstance(statement, kinds) or text.partition(" = ")[0].isupper():
                self.run(text)

    def open(self):
        self.run(self.cells[0])
        return self

    def answer(self, task, code):
        """Run some code with the task's own check under it, and return the verdict."""
        return self.run(f"{code}\n\n{self.lab.tasks[task].starter.splitlines()[-1]}")
