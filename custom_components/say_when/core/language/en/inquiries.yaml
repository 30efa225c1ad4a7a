# The words of questions about the home's automations, and of orders for several, written as in words.yaml.
# They are found apart from those of upkeep.yaml, and never account for a word of a change.

# --- Questions and follow-ups
faulty: >-
  wrong, problem, problems, issue, issues, fault, faults, faulty, errors, trouble, attention, (sort|sorting|sorted) out, amiss, healthy,
  (go|look|check) (over|through), once over, health check, check up, checkup, audit
likewise: (what|how) about, and [what about|for], same (question|again) for
clashing: >-
  fight, fights, fighting, clash, clashes, clashing, conflict, conflicts, conflicting, contradict, contradicting, overlap,
  overlaps, overlapping, duplicate, duplicates, duplicated, dupes, double (up|ups), doubled up,
  redundant, loop, loops, looping, each other, one another, same, twice
mending: fix, mend, repair
redoing: redo, re do, reapply

# --- What is done to several, or with a copy
those: those, these, them, they, both
sparing: except [for], apart from, other than, but not, bar, excluding, besides, but (leave|keep), not the
touching: (anything|everything|whatever|all) (that|which) [touch|touches|use|uses|control|controls|involve|involves], (that|which) (control|controls|affect|affects|operate|operates), (touch|touches|touching|involve|involves|involving|mess with|messes with), to do with
everywhere: everywhere, anywhere, wherever, throughout, across the board, (in|across) (all|every) [of them]
aged: old, previous, broken, dead
fresh: new, replacement
opposite: non
relative_clause: which, that
copying copy_verb: copy, duplicate, clone, replicate
copying: mirror, same, [just] like, similar, identical, another, equivalent, version, repeat, too, as well
onto: for, but for, but with, over to, onto, but in
onto weak: to, in, with, on, using
