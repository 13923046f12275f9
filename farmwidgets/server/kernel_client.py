"""The client through which Voilà runs a notebook's cells."""

from typing import Any

import zmq
from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.channels import AsyncZMQSocketChannel
from traitlets import Type


class _ShellChannel(AsyncZMQSocketChannel):
    """A channel that still hears a reply which arrives while it is sending.

    Voilà sends on this channel for each Output widget, while it waits for the cell's reply. Sending uses up ZeroMQ's
    one signal that a reply has come, and the page would then load for ever.
    """

    def send(self, msg: dict[str, Any]) -> None:
        super().send(msg)
        if self.socket is not None:
            self.socket.get(zmq.EVENTS)  # pyzmq wakes whoever is waiting when it is asked for this


class KernelClient(AsyncKernelClient):
    shell_channel_class = Type(_ShellChannel)
