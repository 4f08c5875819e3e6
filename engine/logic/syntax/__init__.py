"""The one reader of ASP. Whatever Python needs to know about a rule, it asks here, or `outline` for a whole file.

`tree` parses with clingo and answers questions about its nodes. `clauses` turns a rule into a form that can be matched,
whose terms (`expressions`) match and evaluate ground terms (`values`). `editing` changes a source and keeps its lines.
"""
