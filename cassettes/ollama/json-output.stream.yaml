metadata:
  wireproof:
    format: 1
    evidence:
      grade: stand-in
      date: '2027-01-02'
      host: '127.0.0.1:38719'
      model: stand-in
      server: Ollama 0.24.0
      note: 'Scripted weights wrote the model''s text. The server is real; token counts and chunk cuts are artificial.'
interactions:
- request:
    method: POST
    uri: http://127.0.0.1:38719/api/chat
    headers:
      Host:
      - '127.0.0.1:38719'
      content-type:
      - application/json
      accept-encoding:
      - identity
      user-agent:
      - wireproof
      Content-Length:
      - '177'
    body: '{"model":"stand-in","stream":true,"format":"json","messages":[{"role":"user","content":"Give the capital of Japan as a JSON object with the keys \"country\" and \"capital\"."}]}'
  response:
    status:
      code: 200
      message: OK
    headers:
      Content-Type:
      - application/x-ndjson
      Date:
      - 'Sat, 02 Jan 2027 14:22:34 GMT'
    body:
      string: |+
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.029250146Z","message":{"role":"assistant","content":"{"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.029261257Z","message":{"role":"assistant","content":"\""},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.032540678Z","message":{"role":"assistant","content":"countr"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.036147362Z","message":{"role":"assistant","content":"y\""},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.040279751Z","message":{"role":"assistant","content":":"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.04029025Z","message":{"role":"assistant","content":" \""},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.040354621Z","message":{"role":"assistant","content":"Japan"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.04036487Z","message":{"role":"assistant","content":"\","},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.040399926Z","message":{"role":"assistant","content":" \"capita"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.040404113Z","message":{"role":"assistant","content":"l\""},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.040885766Z","message":{"role":"assistant","content":": "},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.041468016Z","message":{"role":"assistant","content":"\"Tokyo"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.044199832Z","message":{"role":"assistant","content":"\"}"},"done":false}
        {"model":"stand-in","created_at":"2027-01-02T14:22:34.044596685Z","message":{"role":"assistant","content":""},"done":true,"done_reason":"stop","total_duration":20134635,"load_duration":1558288,"prompt_eval_count":61,"prompt_eval_duration":206557,"eval_count":14,"eval_duration":6937211}
    chunks: '125@8 126@8 130@11 127@15 125@19 126@19 129@22 126@23 133@23 127@23 126@23 131@23 127@23 287@23'
version: 1
