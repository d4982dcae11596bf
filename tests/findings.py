def rules_of(result, severity="error"):
    return [finding.rule for finding in result.findings if finding.severity == severity]


def finding(result, rule):
    (found,) = (each for each in result.findings if each.rule == rule)
    return found
