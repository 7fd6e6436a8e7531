"""Policies and answers: a business's documents, its question tables, and its `faq`."""

import re
from pathlib import PurePosixPath

from fastapi import Response

from elo.configuration import documents, files, knowledge, snapshots, tables
from elo.configuration.editing.drafts import Draft
from elo.configuration.editing.grids import Column, Grid
from elo.configuration.yaml_files import Place
from elo.domain.catalog.knowledge import KnowledgeFile, title_of
from elo.domain.incoming import Refused
from elo.domain.text.templates import ANY_LANGUAGE, is_plain
from elo.domain.text.translatable import Translatable
from elo.store.catalog.file_versions import digest_of
from elo.store.database import NotFound
from elo.web.console.language import _
from elo.web.console.pages import page, see
from elo.web.console.routing import owners_router
from elo.web.console.settings import grid_fields
from elo.web.console.settings.edits import Edit, Editing, upload
from elo.web.console.settings.grid_fields import Skipped, Sought
from elo.web.console.visits import Visit

router = owners_router()

_CHANGED = Translatable("changed the answers")
_HEADER = tables.Header(knowledge.COLUMNS, {})
_BRACE = '{{ "{" }}'  # a `faq` answer is a template, in which this alone prints a typed brace


@router.get("/{tenant}/settings/answers")
def list_answers(edit: Editing) -> Response:
    faq = [
        (place, title_of(entry), entry, _as_typed(entry.answer))
        for place, entry in enumerate(edit.tenant.settings.faq)
    ]
    return page(edit.visit, "settings/answers", faq=faq, kinds=knowledge.SUFFIXES)


@router.post("/{tenant}/settings/answers")
def add_file(edit: Editing) -> Response:
    if not (path := add_policies(edit.visit, edit.draft)):
        raise Refused("policies", _("choose a file, or type the text"))
    edit.draft.put(("knowledge",), [*_paths(edit), path])
    edit.save(_CHANGED, lambda _: "policies" if edit.visit.file("policies") else "written")
    return see(f"{edit.visit.base}/settings/answers")


@router.get("/{tenant}/settings/answers/file")
def show_file(edit: Editing, path: str = "", q: Sought = "", skip: Skipped = 0) -> Response:
    file = _file(edit, path)
    is_table = _is_table(file)
    return page(
        edit.visit,
        "settings/answers_file",
        path=path,
        state=digest_of(edit.content_of(path)),
        shown=is_table and grid_fields.shown_of(_grid(edit, path), q, skip, blank=1),
        sought=q,
        text="" if is_table else _as_text(edit, path),
        kinds=knowledge.SUFFIXES,
    )


@router.post("/{tenant}/settings/answers/file")
def change_file(edit: Editing, path: str = "") -> Response:
    """Removes the file, replaces it with an upload, or saves it as it was edited."""
    file, blame = _file(edit, path), None
    edit.require_seen(digest_of(edit.content_of(path)))
    if "remove" in edit.form:
        _put_paths(edit, path, None)
    elif "replace" in edit.form:
        if not (sent := upload(edit.visit, "file", knowledge.SUFFIXES)):
            raise Refused("file", _("choose a file"))
        _write(edit, path, sent[0], sent[2])
    elif _is_table(file):
        fields = grid_fields.fill(grid := _grid(edit, path), edit.form, blank=1)
        written = _write(edit, path, grid.as_csv(), grid_fields.suffix_for(path))
        blame = grid_fields.blaming_rows(written, fields)
    else:
        suffix = PurePosixPath(path).suffix.lower() if _is_text(path) else ".md"
        _write(edit, path, f"{edit.text('written')}\n".encode(), suffix)
    edit.save(_CHANGED, blame or (lambda _: "file" if "replace" in edit.form else "written"))
    return see(f"{edit.visit.base}/settings/answers")


@router.post("/{tenant}/settings/answers/faq")
def change_faq(edit: Editing, place: Skipped = 0) -> Response:
    entries = edit.tenant.settings.faq[place : place + 1]
    if not entries or not (old := _as_typed(entries[0].answer)):
        raise NotFound("place", _("there is no such answer"))
    edit.require_seen(entries[0].as_json())
    for code, text in old.items():
        if not (typed := edit.text(f"answer-{code}")):
            raise Refused(f"answer-{code}", _("this cannot be left empty"))
        if typed != text.strip():
            at: Place = ("faq", place, "answer", *([] if [*old] == [ANY_LANGUAGE] else [code]))
            edit.draft.put(at, typed.replace("{", _BRACE))
    edit.save(_CHANGED)
    return see(f"{edit.visit.base}/settings/answers")


@router.post("/{tenant}/settings/answers/question")
def answer_question(edit: Editing) -> Response:
    """Takes the wordings of a question, with either its answer or the title of a passage."""
    asked = [*dict.fromkeys(filter(None, map(str.strip, edit.text("question").splitlines())))]
    if not asked:
        raise Refused("question", _("this cannot be left empty"))
    if bool(answer := edit.text("answer")) == bool(title := edit.text("passage")):
        raise Refused("answer", _("either type an answer, or choose one that there is"))
    if answer:
        _add_answer(edit, asked, answer)
    elif title in edit.tenant.knowledge.by_title:
        known = edit.tenant.settings.more_questions.get(title, ())
        edit.draft.put(("more_questions", title), [*dict.fromkeys([*known, *asked])])
    else:
        raise Refused("passage", _("there is no such answer"))
    edit.save(Translatable("answered a question"), lambda _: "answer")
    return see(edit.visit.back(f"{edit.visit.base}/settings/answers"))


def add_policies(visit: Visit, draft: Draft) -> str | None:
    """Adds the form's uploaded or typed policies to the draft's files, and returns their path."""
    sent, typed = upload(visit, "policies", knowledge.SUFFIXES), visit.form.get("written", "")
    if sent and typed.strip():
        raise Refused("written", _("give either a file or the text, not both"))
    if not sent and not typed.strip():
        return None
    content, stem, suffix = sent or (f"{typed.strip()}\n".encode(), "policies", ".md")
    return draft.write(content, suffix, None, f"knowledge/{draft.name}/{stem}")


def _add_answer(edit: Edit, asked: list[str], answer: str) -> None:
    """Typed answers gather in one question table, which is never read as a template."""
    stem = f"knowledge/{edit.tenant.name}/answers"
    own = next(
        (p for p in _paths(edit) if re.fullmatch(rf"{re.escape(stem)}(-\d+)?\.csv", p)), None
    )
    grid = _grid(edit, own) if own else Grid([], [])
    if not own:
        grid.add_header([Column("question", _("Question")), Column("answer", _("Answer"))])
    for question in asked:
        grid.add_row({"question": question, "answer": answer})
    _put_paths(edit, own, edit.draft.write(grid.as_csv(), ".csv", own, stem))


def _write(edit: Edit, old: str, content: bytes, suffix: str) -> str:
    stem = f"knowledge/{edit.tenant.name}/{PurePosixPath(old).stem}"
    _put_paths(edit, old, path := edit.draft.write(content, suffix, old, stem))
    return path


def _put_paths(edit: Edit, old: str | None, new: str | None) -> None:
    if old != new:
        paths = (
            [new if each == old else each for each in _paths(edit)] if old else [*_paths(edit), new]
        )
        edit.draft.put(("knowledge",), [*filter(None, paths)] or None)


def _paths(edit: Edit) -> list[str]:
    return [file.path for file in edit.tenant.settings.knowledge]


def _file(edit: Edit, path: str) -> KnowledgeFile:
    if path not in _paths(edit):
        raise NotFound("path", _("there is no such file"))
    return edit.tenant.settings.knowledge[_paths(edit).index(path)]


def _is_table(file: KnowledgeFile) -> bool:
    return bool(file.passages[0].questions)


def _is_text(path: str) -> bool:
    return not path.lower().endswith((".docx", ".pdf"))


def _grid(edit: Edit, path: str) -> Grid:
    with files.priced_in(edit.tenant.settings.currency):
        return Grid.read(path, edit.content_of(path), _HEADER)


def _as_text(edit: Edit, path: str) -> str:
    """Word and PDF are edited as the Markdown of what was read in them."""
    saved = {path: edit.content_of(path)}
    with snapshots.unpacked(saved) as folder, files.priced_in(edit.tenant.settings.currency):
        if _is_text(path):
            return files.read_text(folder / path)
        blocks = documents.blocks_in(folder / path)
    return "\n\n".join(f"## {each.text}" if each.is_heading else each.text for each in blocks)


def _as_typed(answer: dict[str, str]) -> dict[str, str] | None:
    """Returns None for an answer that computes something, which only the files may change."""
    if not all(is_plain(text.replace(_BRACE, "")) for text in answer.values()):
        return None
    return {code: text.replace(_BRACE, "{") for code, text in answer.items()}
