"""Refuses two values for an option that takes one, where Click would keep the last in silence."""

import click


def refuse_repeats(command: click.Command, arguments: list[str], parent: click.Context) -> None:
    """The arguments are read as if every option could be repeated. Other faults are left."""
    options = [each for each in command.params if isinstance(each, click.Option)]
    lenient = click.Command(command.name, params=list(map(_repeatable, options)))
    context = lenient.make_context(
        command.name, list(arguments), resilient_parsing=True, ignore_unknown_options=True
    )
    for option in options:
        if not option.multiple and _differ(option, context):
            raise click.UsageError(
                f"{option.opts[0]} is given more than once, with different values. Give just one.",
                click.Context(command, parent, command.name),
            )


def _repeatable(option: click.Option) -> click.Option:
    return click.Option(
        [*option.opts, option.name or ""],
        multiple=True,
        nargs=option.nargs,
        is_flag=option.is_flag,
    )


def _differ(option: click.Option, context: click.Context) -> bool:
    """`x` and `X` may be one value."""
    given = set(context.params.get(option.name or "") or ())
    return len(given) > 1 and len({option.type_cast_value(context, each) for each in given}) > 1
