"""What each of the Cloud API's error codes calls for."""

from elo.channels.errors import ChannelError, TemplateBroken, Verdict, WindowClosed

_PASSING = (1, 2, 4, 80007, 130429, 131000, 131016, 131056, 131057)
_OF_THE_TOKEN = (0, 10, 190, *range(200, 300), 131005)
_OF_THE_ACCOUNT = (368, 130497, 131031, 131037, 131042, 131045, 131048, 131064)
_OF_THE_TEMPLATE = (132000, 132001, 132012, 132015, 132016)
_OF_THE_MESSAGE = (131008, 131009, 131026, 131049, 131050, *range(132000, 132017))

CLASSES: dict[int, tuple[Verdict, type[ChannelError]]] = {
    **dict.fromkeys(_PASSING, ("retry", ChannelError)),
    **dict.fromkeys(_OF_THE_MESSAGE, ("give_up", ChannelError)),
    **dict.fromkeys((*_OF_THE_TOKEN, *_OF_THE_ACCOUNT), ("alert", ChannelError)),
    **dict.fromkeys(_OF_THE_TEMPLATE, ("alert", TemplateBroken)),
    131047: ("give_up", WindowClosed),
}
