"""Loss and partitions, made by nftables."""
import re


class Firewall:
    """Drops packets as they arrive at one container. Dropped as they leave, the sender would be told."""

    def __init__(self, lab, container):
        self._toolbox = lab.toolbox(f"{container.name}-firewall", beside=container)
        self._nft("add table ip faults; add chain ip faults input { type filter hook input priority 0; }")

    def _nft(self, command):
        return self._toolbox.exec("nft", command)

    def drop(self, sender, percent=100, protocol=None):
        only = f"ip protocol {protocol}" if protocol else ""
        chance = f"numgen random mod 100 < {percent}" if percent < 100 else ""
        self._nft(f"add rule ip faults input ip saddr {sender.ip} {only} {chance} counter drop")

    def dropped(self):
        return sum(map(int, re.findall(r"packets (\d+)", self._nft("list chain ip faults input"))))

    def mend(self):
        self._nft("flush chain ip faults input")
