# Judge0 for Greenroom, in one pod that keeps nothing. The node must run cgroup v1 and allow
# privileged containers. Build the Dockerfile, make the image available to the cluster, then:
#   kubectl create secret generic judge0 --from-literal=AUTHN_TOKEN=... \
#     --from-literal=POSTGRES_PASSWORD=... --from-literal=REDIS_PASSWORD=...
#   kubectl apply -f kubernetes.yaml
apiVersion: v1
kind: ConfigMap
metadata:
  name: judge0
data:
  RAILS_ENV: production
  POSTGRES_HOST: localhost
  POSTGRES_DB: judge0
  POSTGRES_USER: judge0
  REDIS_HOST: localhost
  # The number of jobs that run at once.
  COUNT: "4"
  ALLOW_ENABLE_NETWORK: "false"
  ENABLE_CALLBACKS: "false"
  MAX_CPU_TIME_LIMIT: "60"
  MAX_WALL_TIME_LIMIT: "90"
  MAX_MEMORY_LIMIT: "1310720"
  MAX_MAX_FILE_SIZE: "16384"
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: judge0
spec:
  # A second pod would not know the first one's submissions.
  replicas: 1
  strategy:
    type: Recreate
  selector:
    matchLabels:
      app: judge0
  template:
    metadata:
      labels:
        app: judge0
    spec:
      automountServiceAccountToken: false
      # The service's JUDGE0_PORT would be taken for a setting.
      enableServiceLinks: false
      containers:
        - name: server
          image: greenroom-judge0:1.13.1
          envFrom: &settings
            - configMapRef:
                name: judge0
            - secretRef:
                name: judge0
          ports:
            - containerPort: 2358
          readinessProbe:
            tcpSocket:
              port: 2358
        - name: workers
          image: greenroom-judge0:1.13.1
          args: [./scripts/workers]
          envFrom: *settings
          securityContext:
            privileged: true
          resources:
            requests:
              cpu: "2"
              memory: 4Gi
        - name: postgres
          image: postgres:16
          args: [-c, listen_addresses=localhost]
          envFrom: *settings
        - name: redis
          image: redis:7
          args: [--bind, 127.0.0.1, --requirepass, $(REDIS_PASSWORD)]
          envFrom: *settings
---
apiVersion: v1
kind: Service
metadata:
  name: judge0
spec:
  selector:
    app: judge0
  ports:
    - port: 2358
