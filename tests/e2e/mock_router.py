"""A UPnP router for test_upnp.py, which runs it inside a network namespace of its own.

Usage: mock_router.py INSIDE_IP OUTSIDE_IP BEHAVIOUR. Prints a line of JSON for each change asked of it.
"""
import http.server
import json
import re
import socket
import sys
import threading

INSIDE, OUTSIDE, BEHAVIOUR = sys.argv[1:]
SERVICE = "urn:schemas-upnp-org:service:WANIPConnection:1"
DEVICE = "urn:schemas-upnp-org:device:InternetGatewayDevice:1"
DESCRIPTION = f"""<?xml version="1.0"?><root><device><deviceType>{DEVICE}</deviceType><serviceList>
<service><serviceType>urn:schemas-upnp-org:service:WANCommonInterfaceConfig:1</serviceType>
<controlURL>/control</controlURL></service>
<service><serviceType>{SERVICE}</serviceType><controlURL>/control</controlURL></service>
</serviceList></device></root>"""
ANSWERS = {
    "GetStatusInfo": "<NewConnectionStatus>Connected</NewConnectionStatus><NewUptime>1</NewUptime>",
    "GetExternalIPAddress": f"<NewExternalIPAddress>{OUTSIDE}</NewExternalIPAddress>",
}


def refusal(action, fields):
    if action != "AddPortMapping":
        return None
    if BEHAVIOUR == "permanent_only" and fields["NewLeaseDuration"] != "0":
        return 725
    return {"taken": 718, "forbidden": 606}.get(BEHAVIOUR)


class Handler(http.server.BaseHTTPRequestHandler):
    def answer(self, status, body):
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body.encode())

    def do_GET(self):
        if BEHAVIOUR == "silent":
            print(json.dumps({"action": "Describe"}), flush=True)
            threading.Event().wait()
        self.answer(200, DESCRIPTION)

    def do_POST(self):
        action = self.headers["SOAPAction"].strip('"').split("#")[1]
        request = self.rfile.read(int(self.headers["Content-Length"])).decode()
        fields = dict(re.findall(r"<(New\w+)>([^<]*)<", request))
        code = refusal(action, fields)
        if not code and action not in ANSWERS:
            print(json.dumps({"action": action, **fields}) + "\n", end="", flush=True)  # Threads share it.
        body = f"<errorCode>{code}</errorCode>" if code else ANSWERS.get(action, "")
        self.answer(500 if code else 200, f"<s:Envelope><s:Body>{body}</s:Body></s:Envelope>")

    def log_message(self, *_):
        pass


def main():
    web = http.server.ThreadingHTTPServer((INSIDE, 0), Handler)
    threading.Thread(target=web.serve_forever, daemon=True).start()
    search = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    search.bind(("239.255.255.250", 1900))
    group = socket.inet_aton("239.255.255.250") + socket.inet_aton(INSIDE)
    search.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP, group)
    print(json.dumps({"action": "Ready"}), flush=True)
    reply = (f"HTTP/1.1 200 OK\r\nST: {DEVICE}\r\nUSN: uuid:mock::{DEVICE}\r\n"
             f"LOCATION: http://{INSIDE}:{web.server_port}/root.xml\r\n\r\n")
    while True:
        search.sendto(reply.encode(), search.recvfrom(2048)[1])


main()
